"""Threads and asyncio, on a machine with one thread and a virtual clock."""

import sys
import time

from _host import after_import, caveat

ONE_THREAD = "The playground has no threads, so this work was done in turn. Its order and timing may differ for you."
unfinished = []


def finish_threads():
    for thread in unfinished:
        if not thread.daemon:
            thread.join()


@after_import("threading")
def run_in_turn(threading):
    def run(thread):
        unfinished.remove(thread)
        try:
            thread.run()
        except BaseException:
            threading.excepthook(threading.ExceptHookArgs([*sys.exc_info(), thread]))

    def start(thread):
        thread._started.set()
        unfinished.append(thread)
        caveat(ONE_THREAD)
        # A timer is nearly always a watchdog, which is cancelled before it is due.
        if not isinstance(thread, threading.Timer):
            run(thread)

    def wait(event, timeout=None):
        if not event.is_set():
            time.sleep(10**9 if timeout is None else timeout)
        return event.is_set()

    threading.Thread.start = start
    threading.Thread.join = lambda thread, timeout=None: run(thread) if thread in unfinished else None
    threading.Thread.is_alive = lambda thread: thread in unfinished
    threading.Event.wait = wait


@after_import("concurrent.futures.thread")
def submit_in_turn(module):
    def submit(_executor, function, /, *args, **options):
        caveat(ONE_THREAD)
        future = module._base.Future()
        try:
            future.set_result(function(*args, **options))
        except BaseException as error:
            future.set_exception(error)
        return future

    module.ThreadPoolExecutor.submit = submit


@after_import("asyncio")
def use_virtual_loop(asyncio):
    class Selector:
        def select(self, timeout):
            time.sleep(10**9 if timeout is None else timeout and timeout + 1e-5)

    class Loop(asyncio.BaseEventLoop):
        _selector = Selector()
        _process_events = _write_to_self = lambda *_: None

        async def _make_subprocess_transport(self, *_, **__):
            caveat("The playground cannot start programs through asyncio. `subprocess` works.")
            raise NotImplementedError

    def get_event_loop():
        policy = asyncio.events._get_event_loop_policy()
        if policy._local._loop is None:
            policy.set_event_loop(Loop())
        return asyncio._get_running_loop() or policy.get_event_loop()

    asyncio.events._get_event_loop_policy()._loop_factory = Loop
    # Up to Python 3.13, asking for the loop makes one.
    asyncio.get_event_loop = get_event_loop
