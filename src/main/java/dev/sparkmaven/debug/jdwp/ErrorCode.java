package dev.sparkmaven.debug.jdwp;

/** The JDWP error codes that have a meaning here. Others pass as numbers. */
public final class ErrorCode {
    public static final int NONE = 0;
    public static final int INVALID_OBJECT = 20;
    public static final int INVALID_METHODID = 23;
    public static final int INVALID_FIELDID = 25;
    public static final int NOT_IMPLEMENTED = 99;
    public static final int ABSENT_INFORMATION = 101;
    public static final int ILLEGAL_ARGUMENT = 103;
    public static final int VM_DEAD = 112;
    public static final int INTERNAL = 113;

    private ErrorCode() {}
}
