import pytest

pytest.register_assert_rewrite("tests.monkey.promises", "tests.monkey.onlooker")
