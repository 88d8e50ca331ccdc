"""NetworkManager's profiles and the hotspot's firewall, as text.

A name goes in as numbers and a password as its key, so neither can be read as anything else.
"""

import hashlib
import re

HOTSPOT = "sketchbox-hotspot"
TABLE = "inet sketchbox"
LONGEST_NAME_BYTES = 32


def is_possible(name: str, password: str) -> bool:
    """Return whether WPA2 allows them. No password is an open network."""
    is_password = re.fullmatch("|[ -~]{8,63}|[0-9a-fA-F]{64}", password)
    return 0 < len(name.encode()) <= LONGEST_NAME_BYTES and bool(is_password)


def profile_name(name: str) -> str:
    return f"sketchbox-{name.encode().hex()}"


def home_profile(name: str, password: str) -> str:
    return _profile(profile_name(name), "", name, "", password, "", "method=auto", "auto")


def hotspot_profile(interface: str, name: str, password: str) -> str:
    """Return one that the Pi's radio can serve: it fails with PMF, and WPS would be a way in."""
    return _profile(
        HOTSPOT,
        f"interface-name={interface}\nautoconnect=false\n",
        name,
        "mode=ap\nband=bg\nchannel=6\nap-isolation=1\n",
        password,
        "proto=rsn;\npairwise=ccmp;\ngroup=ccmp;\npmf=1\nwps-method=1\n",
        "method=shared\naddress1=10.42.0.1/24",
        "disabled",
    )


def firewall(interface: str) -> str:
    """Return rules under which the hotspot's guests get an address and the page, and no more."""
    return f"""
        table {TABLE} {{
            chain input {{
                type filter hook input priority -10
                iifname "{interface}" udp dport 67 accept
                iifname "{interface}" ip daddr 10.42.0.1 tcp dport 80 accept
                iifname "{interface}" reject
            }}
            chain forward {{
                type filter hook forward priority -10
                iifname "{interface}" reject
            }}
        }}
    """


def _profile(
    profile: str,
    connection: str,
    name: str,
    wifi: str,
    password: str,
    security: str,
    ipv4: str,
    ipv6: str,
) -> str:
    ssid = "".join(f"{byte};" for byte in name.encode())
    text = f"[connection]\nid={profile}\ntype=wifi\n{connection}"
    text += f"[wifi]\nssid={ssid}\npowersave=2\n{wifi}"  # saving power adds 100 ms to a ping
    if password:
        key = hashlib.pbkdf2_hmac("sha1", password.encode(), name.encode(), 4096, 32).hex()
        key = password if len(password) == len(key) else key
        text += f"[wifi-security]\nkey-mgmt=wpa-psk\npsk={key}\n{security}"
    return f"{text}[ipv4]\n{ipv4}\n[ipv6]\nmethod={ipv6}\n"
