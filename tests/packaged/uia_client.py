"""A stand-in for a screen reader on Windows. It prints the game's UI Automation tree as JSON."""

import ctypes
import json
from ctypes import byref, c_int, c_void_p

uia, ole = ctypes.OleDLL("uiautomationcore"), ctypes.WinDLL("oleaut32")
CONTROL_TYPE, NAME, DESCRIPTION = 30003, 30005, 30159
NEXT_SIBLING, FIRST_CHILD = 1, 3
INTEGER, TEXT = 3, 8


class Variant(ctypes.Structure):
    _fields_ = (("kind", ctypes.c_ushort), ("value", c_void_p), ("rest", c_void_p))


class CacheRequest(ctypes.Structure):
    _fields_ = (
        ("condition", c_void_p),
        ("scope", c_int),
        ("properties", c_void_p),
        ("property_count", c_int),
        ("patterns", c_void_p),
        ("pattern_count", c_int),
        ("mode", c_int),
    )


EVERY_NODE = c_int(0)
THE_NODE_ITSELF = CacheRequest(ctypes.addressof(EVERY_NODE), 1, None, 0, None, 0, 1)


def value(node, number):
    found = Variant()
    try:
        uia.UiaGetPropertyValue(node, number, byref(found))
    except OSError:  # Wine does not pass on every property.
        return None
    if found.kind == TEXT:
        return ctypes.wstring_at(found.value) if found.value else ""
    return c_int(found.value or 0).value if found.kind == INTEGER else None


def step(node, direction):
    array, shape, item, found = c_void_p(), c_void_p(), Variant(), c_void_p()
    request = byref(EVERY_NODE), byref(THE_NODE_ITSELF)
    uia.UiaNavigate(node, direction, *request, byref(array), byref(shape))
    if not array:
        return None
    ole.SafeArrayGetElement(array, (c_int * 2)(0, 0), byref(item))
    uia.UiaHUiaNodeFromVariant(byref(item), byref(found))
    return found


def described(node):
    yield [value(node, number) for number in (CONTROL_TYPE, NAME, DESCRIPTION)]
    child = step(node, FIRST_CHILD)
    while child:
        yield from described(child)
        child = step(child, NEXT_SIBLING)


ctypes.windll.ole32.CoInitializeEx(None, 0)
root = c_void_p()
uia.UiaNodeFromHandle(c_void_p(ctypes.windll.user32.FindWindowW("pygame", None)), byref(root))
print(json.dumps(list(described(root))))
