package dev.sparkmaven.debug.jdwp;

import java.util.function.Supplier;

/** An enum constant that is one byte on the wire. */
interface Coded {
    int code();

    /** The constants are fetched late, because some hold layouts, which hold the key with this wire. */
    static <T extends Coded> Wire<T> wire(Supplier<T[]> constants) {
        return Wire.withoutIds(
                in -> {
                    int code = Wires.BYTE.read(in);
                    for (T constant : constants.get()) {
                        if (constant.code() == code) {
                            return constant;
                        }
                    }
                    throw JdwpException.malformed("unknown kind " + code);
                },
                (out, constant) -> Wires.BYTE.write(out, constant.code()));
    }
}
