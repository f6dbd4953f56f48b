"""A stand-in for a screen reader, for the system's Python, which has pyatspi.

Each line in is a JSON list: an action, and then a path of names or child numbers from the window.
"""

import json
import sys

import pyatspi


def find(path):
    [application] = [each for each in pyatspi.Registry.getDesktop(0) if each and each.childCount]
    node = application[0]
    for step in path:
        node.clearCache()
        node = node[step] if isinstance(step, int) else next(c for c in node if c.name == step)
    return node


def described(node):
    node.clearCache()
    role = pyatspi.ROLE_NAMES.get(node.getRole(), "")
    return [[role, node.name, node.description], *(each for c in node for each in described(c))]


def answer(action, *path):
    if action == "read":
        return described(find(path))
    return find(path).queryAction().doAction(0)


for line in sys.stdin:
    try:
        print(json.dumps(answer(*json.loads(line))), flush=True)
    except Exception:  # The tree was changing, or is not there yet. The test asks again.
        print("null", flush=True)
