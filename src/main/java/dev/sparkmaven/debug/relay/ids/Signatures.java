package dev.sparkmaven.debug.relay.ids;

import java.util.regex.Pattern;

/** What a type's signature, such as {@code Ljava/lang/String;}, tells. */
public final class Signatures {
    /** A hidden class has a dot in its name or, before JDK 15, a last part that starts with a digit. */
    private static final Pattern HIDDEN = Pattern.compile("\\.|/\\d");

    private Signatures() {}

    /** The name as in source code and class patterns. */
    public static String className(String signature) {
        boolean isClass = signature.startsWith("L");
        return (isClass ? signature.substring(1, signature.length() - 1) : signature).replace('/', '.');
    }

    /** Whether it is a {@code java.*} class, an array of one, or an array of primitives. */
    public static boolean isShared(String signature) {
        String element = signature.substring(signature.lastIndexOf('[') + 1);
        return element.length() == 1
                || (element.startsWith("Ljava/") && !HIDDEN.matcher(element).find());
    }
}
