package dev.sparkmaven.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/** Names for things by their content. */
public final class Digests {

    /** Half of SHA-256: short enough for paths, and far from any collision. */
    private static final int BYTES = 16;

    private Digests() {}

    public static String of(String text) {
        return hex(sha256().digest(text.getBytes(UTF_8)));
    }

    public static String of(Path file) throws IOException {
        MessageDigest digest = sha256();
        try (OutputStream sink = new DigestOutputStream(OutputStream.nullOutputStream(), digest)) {
            Files.copy(file, sink);
        }
        return hex(digest.digest());
    }

    /** For each file {@code <digest>/<name>}: where a host stores it. The name stays, since Spark goes by it. */
    public static List<String> storedNames(List<Path> files) throws IOException {
        List<String> names = new ArrayList<>();
        for (Path file : files) {
            names.add(of(file) + "/" + file.getFileName());
        }
        return names;
    }

    /** A name that nobody can guess. */
    public static String random() {
        byte[] bytes = new byte[BYTES];
        Entropy.SOURCE.nextBytes(bytes);
        return hex(bytes);
    }

    private static String hex(byte[] bytes) {
        return HexFormat.of().formatHex(bytes, 0, BYTES);
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JDK has SHA-256", e);
        }
    }

    private static final class Entropy {
        static final SecureRandom SOURCE = new SecureRandom();
    }
}
