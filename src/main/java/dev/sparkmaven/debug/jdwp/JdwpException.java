package dev.sparkmaven.debug.jdwp;

/** A failure that an error reply can carry. It is an ordinary outcome, so it has no stack trace. */
public final class JdwpException extends RuntimeException {
    private final int code;

    public JdwpException(int code) {
        this(code, "JDWP error " + code);
    }

    private JdwpException(int code, String message) {
        super(message, null, false, false);
        this.code = code;
    }

    /** Bytes that do not fit their layout. */
    public static JdwpException malformed(String what) {
        return new JdwpException(ErrorCode.ILLEGAL_ARGUMENT, "Malformed JDWP data: " + what);
    }

    public int code() {
        return code;
    }

    /** Whether the JVM is gone or out of reach, as opposed to refusing. */
    public boolean isAbsence() {
        return code == ErrorCode.VM_DEAD;
    }
}
