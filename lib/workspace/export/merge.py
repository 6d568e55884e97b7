# merge.py JOB FILE [OUT] prints FILE with the job's hooks and settings spliced in.
# Where only Hookline's Export dialog could tell an earlier copy of a hook, it stops.
import hashlib, json, re, sys
job = json.load(open(sys.argv[1], encoding="utf-8"))
text = open(sys.argv[2], encoding="utf-8", newline="").read()
newline = "\r\n" if "\r\n" in text else "\n"
reviewed = hashlib.sha256(re.sub(r"[ \t\r\n\ufeff]", "", text).encode()).hexdigest() == job["shown"]
unit = (re.findall(r'(?m)^[ \t]+(?=")', text) or ["  "])[0]

def skip(at):
    return re.compile(r"[\s,:\ufeff]*").match(text, at).end()

def read(at):
    return json.JSONDecoder().raw_decode(text, at)

def entries(at):
    found, keyed, at = [], text[at] == "{", skip(at + 1)
    while text[at] not in "]}":
        key, value = (read(at)[0], skip(read(at)[1])) if keyed else (len(found), at)
        found.append((key, at, value, read(value)[1]))
        at = skip(found[-1][3])
    return found

def find(path):
    at = skip(0)
    for step in path:
        at = {key: value for key, _, value, _ in entries(at)}.get(step) if at is not None else None
    return at

def margin(at):
    return text[text.rfind("\n", 0, at) + 1 : at]

def append(path, value, key=None):
    global text
    at = find(path)
    if at is None:
        return append(path[:-1], [value] if key is None else {key: value}, path[-1])
    if text[at] != ("[" if key is None else "{"):
        sys.exit(".".join(path) + " has an unexpected shape.")
    old, name = entries(at), "" if key is None else json.dumps(key) + ": "
    outer = re.match(r"[ \t]*", margin(at)).group()
    indent = margin(old[-1][1]) if old else outer + unit
    lines = ("\n" + name + json.dumps(value, indent=unit, ensure_ascii=False)).replace("\n", newline + indent)
    if not old:
        text = text[: at + 1] + lines + newline + outer + text[skip(at + 1) :]
    else:
        entry = " " + name + json.dumps(value, ensure_ascii=False) if indent.strip() else lines
        text = text[: old[-1][3]] + "," + entry + text[old[-1][3] :]

def remove(path):
    global text
    old, index = entries(find(path[:-1])), path[-1]
    start = old[index - 1][3] if index else old[0][1]
    text = text[:start] + text[old[1][1] if index == 0 and old[1:] else old[index][3] :]

def hooks():
    events = read(skip(0))[0].get("hooks", {})
    for event, groups in events.items() if isinstance(events, dict) else []:
        for g, group in enumerate(groups if isinstance(groups, list) else []):
            handlers = group.get("hooks") if isinstance(group, dict) else None
            for h, handler in enumerate(handlers if isinstance(handlers, list) else []):
                path = ["hooks", event, g] + (["hooks", h] if handlers[1:] else [])
                if isinstance(handler, dict):
                    yield identity(event, group.get("matcher"), handler), path

def identity(event, matcher, handler):
    return [event, "" if matcher in (None, "*") else matcher, handler]

def task(hook):
    return [hook[2].get(field) for field in ("type", "command", "args", "url", "server", "tool", "prompt")]

def was_ours(hook):
    canonical = json.dumps(hook, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
    return hashlib.sha256(canonical.encode()).hexdigest()[:8] in job["known"]

def runs_our_script(hook):
    return any(script in json.dumps(task(hook), ensure_ascii=False) for script in job["scripts"])

def ran_under(hook, names):
    return was_ours(hook) and any("/" + name + "." in json.dumps(task(hook), ensure_ascii=False) for name in names)

def merge_settings(path, settings):
    for key, value in settings.items():
        at = find(path + [key])
        current = None if at is None else read(at)[0]
        if at is None:
            append(path, value, key)
        elif isinstance(current, dict) and isinstance(value, dict):
            merge_settings(path + [key], value)
        elif isinstance(current, list) and isinstance(value, list):
            for item in [item for item in value if item not in current]:
                append(path + [key], item)
        elif current != value:
            print("Your own " + ".".join(path + [key]) + " stays.", file=sys.stderr)

try:
    if not isinstance(json.loads(text.lstrip("\ufeff")), dict):
        sys.exit("The top level is not an object.")
except ValueError as error:
    sys.exit("It is not valid JSON: " + str(error))

merge_settings([], job["settings"])
ours = [identity(hook["event"], hook.get("matcher"), hook["handler"]) for hook in job["hooks"]]
for hook, mine in zip(job["hooks"], ours):
    if mine in [found for found, _ in hooks()]:
        continue
    others = [(found, path) for found, path in hooks() if found not in ours]
    if reviewed:
        copies = [path for found, path in others if found == hook.get("replaces")]
    else:
        alike = [(found, path) for found, path in others if task(found) == task(mine)]
        copies = [path for found, path in alike if found[:2] == mine[:2]]
        copies += [path for found, path in alike if found[0] == mine[0] or was_ours(found)]
        copies += [path for found, path in alike if runs_our_script(found) and not alike[1:]]
        copies += [path for found, path in others if ran_under(found, hook.get("formerly", []))]
    if copies:
        remove(copies[0])
    matcher = {"matcher": hook["matcher"]} if "matcher" in hook else {}
    append(["hooks", hook["event"]], dict(matcher, hooks=[hook["handler"]]))
for found, _ in [] if reviewed else hooks():
    if found not in ours and (was_ours(found) or runs_our_script(found)):
        sys.exit("A " + found[0] + " hook there may be an earlier copy of one of these.")
with open(sys.argv[3], "wb") if sys.argv[3:] else sys.stdout.buffer as out:
    out.write(text.encode())
