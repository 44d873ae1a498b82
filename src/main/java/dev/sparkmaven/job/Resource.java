package dev.sparkmaven.job;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An item of {@code files}, {@code jars} or {@code archives}: a path or URI, and the name that the job knows it by. */
public record Resource(String location, @Nullable String alias) {

    /** Two letters at least, since {@code C:} starts a Windows path. */
    private static final Pattern URI_SCHEME = Pattern.compile("[A-Za-z][A-Za-z0-9+.-]+:");

    public static Resource parse(String item) {
        int hash = item.lastIndexOf('#');
        boolean aliased = hash > lastSeparator(item);
        return aliased ? new Resource(item.substring(0, hash), item.substring(hash + 1)) : new Resource(item, null);
    }

    /** Whether this is a path on the machine that runs Maven. A URI is left to Spark. */
    public boolean isLocal() {
        return !URI_SCHEME.matcher(location).lookingAt();
    }

    public String name() {
        return alias != null ? alias : location.substring(lastSeparator(location) + 1);
    }

    private static int lastSeparator(String path) {
        return Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\'));
    }

    @Override
    public String toString() {
        return alias == null ? location : location + "#" + alias;
    }
}
