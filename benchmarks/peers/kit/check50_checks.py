import check50
import check50.py
import exam


def group_check(index):
    def run():
        function = getattr(check50.py.import_("submission.py"), exam.FUNCTION)
        try:
            exam.check_group(function, index)
        except AssertionError as error:
            raise check50.Failure(str(error)) from None

    run.__name__ = f"group_{index}"
    return check50.check(timeout=exam.TIME_LIMIT)(run)


globals().update({f"group_{index}": group_check(index) for index in range(len(exam.GROUPS))})
