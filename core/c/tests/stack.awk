# Prints the most stack that each exported function of a Thumb library can use, in bytes: the
# total, the name, and then each frame on the deepest path, after a tab.
#
#   { objdump --syms --reloc LIBRARY; objdump --disassemble LINKED_LIBRARY; } | awk -f stack.awk
#
# Each function has a section of its own. Its frame is the sum of all that it takes from the stack,
# and its depth is its frame plus its deepest callee's. A call through a pointer may reach any
# function whose address the exported function, or anything that it refers to, has taken.
# The caller's own callbacks are not counted.

function fail(message) {
    print "error: " message >"/dev/stderr"
    failed = 1
    exit 1
}

function from_hex(digits,    value, i) {
    for (i = 1; i <= length(digits); i++)
        value = 16 * value + index("0123456789abcdef", substr(digits, i, 1)) - 1
    return value
}

# Such as {r4, r5, lr} or {d8-d10}.
function bytes_of(list,    registers, count, i, ends, total) {
    count = split(substr(list, index(list, "{") + 1), registers, ", ")
    for (i = 1; i <= count; i++) {
        split(registers[i], ends, "-")
        total += (registers[i] ~ /^d/ ? 8 : 4) * (2 in ends ? substr(ends[2], 2) - substr(ends[1], 2) + 1 : 1)
    }
    return total
}

function immediate(operands) {
    return substr(operands, index(operands, "#") + 1) + 0
}

function gather(section,    i) {
    if (section in reached) return
    reached[section]
    for (i = 1; i <= links[section]; i++) {
        if (!is_call[section, i] && link[section, i] in frame) pointed_to[link[section, i]]
        gather(link[section, i])
    }
}

# `jumps` counts the calls through pointers on the way here. A loop through one is only a guess.
function depth(section, jumps,    i, callee, deepest, found, via) {
    if (section in known) return known[section]
    if (section in active) {
        if (active[section] == jumps) fail("there is no bound, as this calls itself: " section)
        return 0
    }
    active[section] = jumps
    for (i = 1; i <= links[section]; i++)
        if (is_call[section, i] && (found = depth(link[section, i], jumps)) > deepest) {
            deepest = found
            via = way[link[section, i]]
        }
    if (section in calls_pointer)
        for (callee in pointed_to)
            if ((found = depth(callee, jumps + 1)) > deepest) {
                deepest = found
                via = way[callee]
            }
    delete active[section]
    way[section] = "\t" frame[section] " " substr(section, length(".text.") + 1) via
    return known[section] = frame[section] + deepest
}

/^SYMBOL TABLE/ { part = "symbols"; next }
/^RELOCATION RECORDS/ { part = "relocations"; section = substr($4, 2, length($4) - 3); next }
/^[0-9a-f]+ <.*>:$/ { part = "code"; section = home[substr($2, 2, length($2) - 3)]; frame[section] += 0; next }

part == "symbols" && /\t/ {
    split($0, halves, "\t")
    home[$NF] = substr(halves[1], 18)
    if ($2 == "g") exported[$NF]
}

part == "relocations" && $2 ~ /^R_ARM/ && section !~ /^\.(ARM|debug)/ {
    if (!($3 in home) || home[$3] == "*UND*") fail("the library needs " $3 " from elsewhere")
    # A jump table names its labels by their section. A function's address is taken by its name.
    if ($3 ~ /^\.text/ && $2 !~ /CALL|JUMP/) next
    link[section, ++links[section]] = home[$3]
    is_call[section, links[section]] = $2 ~ /CALL|JUMP/
}

part == "code" && split($0, field, "\t") >= 4 {
    operation = field[3]
    operands = field[4]
    if (operation ~ /^v?push/ || operation ~ /^v?stmdb/ && operands ~ /^sp!/) {
        frame[section] += bytes_of(operands)
    } else if (operation ~ /^sub/ && operands ~ /^sp, (sp, )?#/) {
        frame[section] += immediate(operands)
    } else if (operands ~ /\[sp, #-[0-9]+\]!/) {
        frame[section] -= immediate(operands)
    } else if (operation ~ /^sub/ && operands ~ /^sp,/) {
        fail("cannot tell the size of this frame: " section)
    } else if (operation == "ldr" && operands ~ /\[pc/) {
        split(field[5], words, /[( ]+/)
        literal[substr(operands, 1, 2)] = words[2]
    } else if (operation == "add" && operands ~ /^sp, r/) {
        # A Cortex-M0 makes a large frame by adding a negative literal, which follows the code.
        added[section, literal[substr(operands, 5)]]
    } else if (operation == ".word" && operands ~ /^0xf/) {
        gsub(/[ :]/, "", field[1])
        if ((section, field[1]) in added) frame[section] += 2 ^ 32 - from_hex(substr(operands, 3))
    } else if (operation ~ /^bl?x/ && operands != "lr") {
        calls_pointer[section]
    }
}

END {
    if (failed) exit 1
    for (name in exported) {
        split("", reached)
        split("", pointed_to)
        split("", known)
        gather(home[name])
        total = depth(home[name], 0)
        print total, name way[home[name]]
    }
}
