"""A print portal on the tests' own bus. The method that its argument names fails."""

import sys

from gi.repository import Gio, GLib

NAME = "org.freedesktop.portal.Desktop"
PATH = "/org/freedesktop/portal/desktop"
INTERFACE = """
<node><interface name="org.freedesktop.portal.Print">
  <method name="PreparePrint">
    <arg type="s"/><arg type="s"/><arg type="a{sv}"/><arg type="a{sv}"/><arg type="a{sv}"/>
    <arg type="o" direction="out"/>
  </method>
  <method name="Print">
    <arg type="s"/><arg type="s"/><arg type="h"/><arg type="a{sv}"/><arg type="o" direction="out"/>
  </method>
</interface></node>
"""


def answer(bus: Gio.DBusConnection, sender: str, path: str, interface: str, method: str,
           arguments: GLib.Variant, invocation: Gio.DBusMethodInvocation) -> None:
    if method == sys.argv[1]:
        invocation.return_dbus_error("org.freedesktop.portal.Error.Failed",
                                     f"No printer for {method}")
        return

    # The user accepts the dialog as it is.
    request = f"{PATH}/request/{sender[1:].replace('.', '_')}/{arguments[4]['handle_token']}"
    results = {"settings": arguments.get_child_value(2), "page-setup": arguments.get_child_value(3),
               "token": GLib.Variant("u", 1)}
    invocation.return_value(GLib.Variant("(o)", (request,)))
    bus.emit_signal(sender, request, "org.freedesktop.portal.Request", "Response",
                    GLib.Variant("(ua{sv})", (0, results)))


def main() -> None:
    bus = Gio.bus_get_sync(Gio.BusType.SESSION)
    bus.register_object(PATH, Gio.DBusNodeInfo.new_for_xml(INTERFACE).interfaces[0], answer)
    Gio.bus_own_name_on_connection(bus, NAME, Gio.BusNameOwnerFlags.DO_NOT_QUEUE,
                                   lambda *_: print("ready", flush=True), lambda *_: sys.exit(1))
    GLib.MainLoop().run()


if __name__ == "__main__":
    main()
