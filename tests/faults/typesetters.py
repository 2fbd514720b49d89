import psutil

from tests.support.processes import command_of, wait_until


def hold_typesetter(process):
    """Freezes the child process that sets the PDF, so that its report stays half made."""

    def typesetters():
        children = psutil.Process(process.pid).children(recursive=True)
        return [child for child in children if "typesetter" in command_of(child)]

    typesetter = wait_until(typesetters, pause=0.002)[0]
    typesetter.suspend()
    return typesetter
