# Checks that each C++ block of a Markdown page is what its example says. The line above the block
# is <!-- examples/x.cpp#name -->, and the example has the text between // [name] and // [/name].
# Without #name, the block is the whole file.

function region(file, name,    line, inside, indent, text) {
  inside = (name == "")
  while ((getline line < file) > 0) {
    if (line ~ /^ *\/\/ \[\/?[A-Za-z0-9_-]+\]$/) {
      if (index(line, "[/" name "]")) inside = 0
      if (index(line, "[" name "]")) {
        inside = 1
        indent = index(line, "/") - 1
      }
    } else if (inside) {
      text = text substr(line, indent + 1) "\n"
    }
  }
  close(file)
  return text
}

function complain(message) {
  printf "%s:%d: %s\n", FILENAME, start, message
  status = 1
}

in_block && /^```/ {
  in_block = 0
  if (source != "") {
    split(source, part, "#")
    wanted = region(part[1], part[2])
    if (wanted == "") complain("there is no " source)
    else if (wanted != block) complain("differs from " source ", which says:\n" wanted)
  }
  next
}
in_block { block = block $0 "\n"; next }
/^```/ {
  in_block = 1
  start = FNR
  block = ""
  source = marked
  if (source == "" && /^```(cpp|c\+\+)/) complain("C++ that is not quoted from an example")
}
{ marked = /^<!-- [^ ]+\/[^ ]+ -->$/ ? $2 : "" }
END { exit status }
