"""What the box knows of its Wi-Fi, and what it has asked of it."""

from drivers.ports import Wifi
from drivers.values import Network, WifiAnswer, WifiRequest, WifiTask


class WifiState:
    def __init__(self, driver: Wifi) -> None:
        self.networks: tuple[Network, ...] = ()
        self.country = ""
        self.has_hotspot = False
        self.last: WifiAnswer | None = None
        self._driver = driver
        self._waiting: list[WifiTask] = []

    @property
    def is_fitted(self) -> bool:
        return self._driver.is_fitted

    @property
    def busy_with(self) -> WifiTask | None:
        return next(iter(self._waiting), None)

    def ask(self, task: WifiTask, name: str = "", password: str = "") -> None:
        self._waiting.append(task)
        self._driver.request(WifiRequest(task, name, password))

    def take(self, answer: WifiAnswer) -> None:
        del self._waiting[:1]
        self.last, self.country = answer, answer.country
        if answer.task is WifiTask.COUNTRY and not (answer.problem or self.has_hotspot):
            self.ask(WifiTask.SCAN)  # the radio may only now be allowed to
        elif answer.task is WifiTask.SCAN:
            self.networks = answer.networks
        elif answer.task is not WifiTask.COUNTRY:
            self.has_hotspot = answer.task is WifiTask.HOTSPOT and not answer.problem
