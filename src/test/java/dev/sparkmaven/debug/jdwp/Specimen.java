package dev.sparkmaven.debug.jdwp;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** A well-formed body for a layout. */
record Specimen(String name, Layout layout, Sample sample) {

    /** Each command as {@code set.number:arguments>result}, in the letters of {@link Sample}. */
    private static final String COMMANDS = """
            1.1:>siiss 1.2:s>(bti) 1.3:>(btsi) 1.4:>(o) 1.5:>(o) 1.6:> 1.7:>iiiii 1.8:> 1.9:> 1.10:i> 1.11:s>o
            1.12:>zzzzzzz 1.13:>s(s)(s) 1.14:(oi)> 1.15:> 1.16:> 1.17:>llll 1.18:(ts)> 1.19:s> 1.20:>(btssi)
            1.21:(t)>(l) 1.22:>(o)
            2.1:t>s 2.2:t>o 2.3:t>i 2.4:t>(fssi) 2.5:t>(mssi) 2.6:t(f)>(v) 2.7:t>s 2.8:t>(bt) 2.9:t>i 2.10:t>(t)
            2.11:t>o 2.12:t>s 2.13:t>ss 2.14:t>(fsssi) 2.15:t>(msssi) 2.16:ti>(v) 2.17:t>ii 2.18:t>i(b) 2.19:t>o
            3.1:t>t 3.2:t(w)> 3.3:tom(v)i>vv 3.4:tom(v)i>vv 4.1:ti>v 5.1:tom(v)i>vv
            6.1:tm>ll(li) 6.2:tm>i(lssii) 6.3:tm>(b) 6.4:tm>z 6.5:tm>i(lsssii)
            9.1:o>bt 9.2:o(f)>(v) 9.3:o(w)> 9.5:o>oi(o) 9.6:ootm(v)i>vv 9.7:o> 9.8:o> 9.9:o>z 9.10:oi>(v) 10.1:o>s
            11.1:o>s 11.2:o> 11.3:o> 11.4:o>ii 11.5:o>o 11.6:oii>(lp) 11.7:o>i 11.8:o>(v) 11.9:o>v 11.10:oo> 11.11:o>
            11.12:o>i 11.13:o>(vi) 11.14:ov> 11.15:o>z 12.1:o>s 12.2:o>o 12.3:o>(o)(o)
            13.1:o>i 13.2:oii>r 13.3:oiu> 14.1:o>(bt) 15.3:>
            16.1:ol(ib)>(v) 16.2:ol(iv)> 16.3:ol>v 16.4:ol> 17.1:o>bt 18.1:o>s 18.2:o>o
            """;

    private static final String EVENTS =
            "1:op 2:op 4:opvp 6:o 7:o 8:obtsi 9:s 20:opbtfv 21:opbtfvv 40:op 41:op 42:opv 43:ovp 44:ovp 45:ovpl"
                    + " 46:ovpz 90:o 99:";
    private static final String MODIFIERS = "1:i 2:i 3:o 4:t 5:s 6:s 7:p 8:tzz 9:tf 10:oii 11:o 12:s 13:";

    /** One for the arguments and the result of each command, and for each kind of event and modifier. */
    static List<Specimen> all(Random random) {
        List<Specimen> all = new ArrayList<>();
        for (String[] parts : table(COMMANDS)) {
            Command command = Command.withCode(Integer.parseInt(parts[0]) << 8 | Integer.parseInt(parts[1]))
                    .orElseThrow();
            all.add(new Specimen(command.name(), command.arguments(), new Sample(random).add(parts[2])));
            all.add(new Specimen(command + " result", command.result(), new Sample(random).add(parts[3])));
        }
        for (String[] parts : table(EVENTS)) {
            int kind = Integer.parseInt(parts[0]);
            Sample event = new Sample(random)
                    .literal(random.nextInt(3), 0, 0, 0, 1, kind)
                    .add("i" + parts[1]);
            all.add(new Specimen("EVENTS", Command.EVENTS.arguments(), event));
            all.add(new Specimen(
                    "REQUEST_CLEAR",
                    Command.REQUEST_CLEAR.arguments(),
                    new Sample(random).literal(kind).add("i")));
        }
        for (String[] parts : table(MODIFIERS)) {
            Sample request = new Sample(random)
                    .literal(2, 1, 0, 0, 0, 1, Integer.parseInt(parts[0]))
                    .add(parts[1]);
            all.add(new Specimen("REQUEST_SET", Command.REQUEST_SET.arguments(), request));
        }
        all.add(new Specimen("REQUEST_SET result", Command.REQUEST_SET.result(), new Sample(random).add("i")));
        return all;
    }

    Struct decode(ByteBuffer body) {
        return layout.decode(body, Sample.FIELD_TAGS);
    }

    private static List<String[]> table(String entries) {
        return Stream.of(entries.strip().split("\\s+"))
                .map(entry -> entry.split("[.:>]", -1))
                .toList();
    }
}
