"""Hand a case to a worker. The whole comparison runs there, so only its outcome crosses back."""

import gc


def compare_on(worker, case, judging=False):
    return worker.call(compare_here, case, judging)


def compare_here(case, judging=False):
    from reference_model.comparison import Comparison, compare
    from reference_model.judging import Judging

    gc.set_threshold(200_000, 50, 50)  # As on the command line.
    return compare(case, Judging if judging else Comparison)
