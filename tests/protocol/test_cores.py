import threading

import pytest

from protocol.cores import WORTH_A_THREAD, on_two_cores


@pytest.mark.parametrize("count", [0, 1, WORTH_A_THREAD - 1, WORTH_A_THREAD, WORTH_A_THREAD + 1])
def test_results_keep_their_order_and_only_a_long_list_is_shared(count):
    results = on_two_cores(lambda item: (item, threading.get_ident()), range(count))
    assert [item for item, _ in results] == list(range(count))
    assert (len({thread for _, thread in results}) == 2) == (count >= WORTH_A_THREAD)


@pytest.mark.parametrize("failing", [4, 5])
def test_an_error_on_either_core_reaches_the_caller(failing):
    with pytest.raises(ZeroDivisionError):
        on_two_cores(lambda item: 1 / (item - failing), range(WORTH_A_THREAD))
