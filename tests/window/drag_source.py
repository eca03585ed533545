"""A window to drag a file from. It prints when a target accepts, and whether to delete the file.

usage: drag_source.py FILE ACTION...
"""

import sys
from functools import reduce
from operator import or_

import gi

gi.require_versions({"Gdk": "4.0", "Gtk": "4.0"})
from gi.repository import Gdk, GLib, Gtk  # noqa: E402


def report_action(drag: Gdk.Drag, *details: object) -> None:
    if drag.get_selected_action():
        print("accepted", flush=True)


def main() -> None:
    uris = GLib.Bytes(f"{GLib.filename_to_uri(sys.argv[1])}\r\n".encode())
    actions = reduce(or_, (getattr(Gdk.DragAction, name) for name in sys.argv[2:]))
    source = Gtk.DragSource(actions=actions,
                            content=Gdk.ContentProvider.new_for_bytes("text/uri-list", uris))
    source.connect("drag-begin",
                   lambda source, drag: drag.connect("notify::selected-action", report_action))
    source.connect("drag-end", lambda source, drag, deletes: print("deletes:", deletes, flush=True))
    window = Gtk.Window(decorated=False, child=Gtk.Label(label="File"), default_width=100,
                        default_height=100)
    window.get_child().add_controller(source)
    window.present()
    GLib.MainLoop().run()


if __name__ == "__main__":
    main()
