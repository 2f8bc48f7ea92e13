import pygame
import pytest

from tests.support.controls import Bench


@pytest.fixture
def bench():
    pygame.display.init()
    bench = Bench()
    yield bench
    bench.close()
