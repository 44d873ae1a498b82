package dev.sparkmaven.emr;

import dev.sparkmaven.job.SetupException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An object or a folder in S3. */
public record S3Path(String bucket, String key) {

    private static final Pattern SYNTAX = Pattern.compile("(?i)s3[an]?://([a-z0-9][\\w.-]+)/*(.*?)/*");

    public static S3Path parse(String uri) {
        Matcher parts = SYNTAX.matcher(uri);
        if (!parts.matches()) {
            throw new SetupException("'" + uri + "' is no place in S3. Write s3://bucket/prefix.");
        }
        return new S3Path(parts.group(1), parts.group(2));
    }

    /** A prefix for files that Spark is to read, and so must not take for a list or a pattern. */
    public static S3Path parseStaging(String uri) {
        S3Path path = parse(uri);
        if (!path.key().matches("[\\w./=-]*")) {
            throw new SetupException(
                    "'" + uri + "' has characters that Spark would misread. Use letters, digits and . _ - = / only.");
        }
        return path;
    }

    S3Path resolve(String name) {
        return new S3Path(bucket, key.isEmpty() ? name : key + "/" + name);
    }

    String name() {
        return key.substring(key.lastIndexOf('/') + 1);
    }

    @Override
    public String toString() {
        return "s3://" + bucket + "/" + key;
    }
}
