# Runs a student's file. The statement asks only for a function, so if the file defines
# `all_explode` and has not read its input, this calls the function for each map.
import json, os, sys, threading, traceback, types


def show_traceback(kind, error, frames):
    """Leaves out the lines of this driver, which the student has never seen."""
    while frames and frames.tb_frame.f_globals is globals():
        frames = frames.tb_next
    traceback.print_exception(kind, error, frames)


def watch_stdin(event, arguments):
    """A file that opens /dev/stdin has a position of its own, so `lseek` misses its reading."""
    global has_opened_stdin
    if event == "open" and str(arguments[0]) in ("/dev/stdin", "/dev/fd/0"):
        has_opened_stdin = True


has_opened_stdin = False
sys.addaudithook(watch_stdin)
sys.excepthook = show_traceback
# The student's file may close or replace both streams.
stdin, stdout = open(os.dup(0)), open(os.dup(1), "w")

# `pickle`, `doctest` and `unittest` look for the student's names in the module `__main__`.
driver = sys.modules["__main__"]
student = sys.modules["__main__"] = types.ModuleType("__main__")
del sys.argv[0]
student.__file__ = sys.argv[0]
exit_code = None
try:
    exec(compile(open(student.__file__, "rb").read(), student.__file__, "exec"), vars(student))
except SystemExit as end:
    exit_code = end.code
# A program with a deep recursion often does its work in a thread.
for thread in threading.enumerate():
    if thread is not threading.main_thread() and not thread.daemon:
        thread.join()

has_read = has_opened_stdin or os.lseek(stdin.fileno(), 0, os.SEEK_CUR) > 0
if has_read or not hasattr(student, "all_explode"):
    sys.exit(exit_code)

# What the file or its function prints from now on, or still has in a buffer, goes nowhere.
sys.stdout = open(os.devnull, "w")
os.dup2(sys.stdout.fileno(), 1)
answers = [student.all_explode(json.loads(line)) for line in stdin]
print("\f\0", *answers, sep="\n", file=stdout, flush=True)
