"""A desktop session on the tests' own bus, which only notes who asks it not to log out."""

import threading
from typing import Any

from gi.repository import Gio, GLib

NAME = "org.freedesktop.portal.Desktop"
PATH = "/org/freedesktop/portal/desktop"
LOGOUT = 1
INTERFACES = """
<node>
  <interface name="org.freedesktop.portal.Inhibit">
    <method name="Inhibit">
      <arg type="s"/><arg type="u"/><arg type="a{sv}"/><arg type="o" direction="out"/>
    </method>
    <method name="CreateMonitor">
      <arg type="s"/><arg type="a{sv}"/><arg type="o" direction="out"/>
    </method>
    <property name="version" type="u" access="read"/>
  </interface>
  <interface name="org.freedesktop.portal.Request"><method name="Close"/></interface>
</node>
"""


class Session:
    """Serves the Inhibit portal from a thread, for the length of a `with` block."""

    def __init__(self) -> None:
        self.reasons: list[str] = []
        self._context = GLib.MainContext()
        self._loop = GLib.MainLoop(self._context)
        self._bus = Gio.bus_get_sync(Gio.BusType.SESSION)
        self._thread = threading.Thread(target=self._loop.run)

    def __enter__(self) -> "Session":
        inhibit, request = Gio.DBusNodeInfo.new_for_xml(INTERFACES).interfaces
        self._context.push_thread_default()
        self._ids = [
            self._bus.register_object(PATH, inhibit, self._answer, lambda *_: GLib.Variant("u", 3)),
            self._bus.register_object(f"{PATH}/request", request, self._answer)]
        self._context.pop_thread_default()
        self._thread.start()
        self._call_bus("RequestName", GLib.Variant("(su)", (NAME, 0)))
        return self

    def __exit__(self, *details: object) -> None:
        self._call_bus("ReleaseName", GLib.Variant("(s)", (NAME,)))
        for registration in self._ids:
            self._bus.unregister_object(registration)
        self._loop.quit()
        self._thread.join()

    def _call_bus(self, method: str, arguments: GLib.Variant) -> None:
        self._bus.call_sync("org.freedesktop.DBus", "/org/freedesktop/DBus", "org.freedesktop.DBus",
                            method, arguments, None, Gio.DBusCallFlags.NONE, -1)

    def _answer(self, *call: Any) -> None:
        method, arguments, invocation = call[4:]
        if method == "Close":
            self.reasons.pop()
            invocation.return_value(None)
            return

        if method == "Inhibit" and arguments[1] & LOGOUT:
            self.reasons.append(arguments[2]["reason"])
        invocation.return_value(GLib.Variant("(o)", (f"{PATH}/request",)))
