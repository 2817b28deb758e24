# Runs a student's file. The statement asks only for a function, so if the file defines
# `all_explode` and has not read its input, this calls the function for each map.
import json, os, sys, threading

del sys.argv[0]
path = sys.argv[0]
sys.path[0] = os.path.dirname(path)
stdin = os.dup(0)
names = {"__name__": "__main__", "__file__": path}
try:
    exec(compile(open(path, "rb").read(), path, "exec"), names)
except SystemExit as end:
    if end.code:
        raise
# A program with a deep recursion often does its work in a thread.
for thread in threading.enumerate():
    if thread is not threading.main_thread() and not thread.daemon:
        thread.join()

has_read = os.lseek(stdin, 0, os.SEEK_CUR) > 0
if "all_explode" in names and not has_read:
    answers = [names["all_explode"](json.loads(line)) for line in open(stdin)]
    print("\f\0", *answers, sep="\n")
