package dev.sparkmaven.runtime;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** A copy of Spark's code generator without its signature, since a JVM archives no signed class. */
final class UnsignedJanino {

    private static final Pattern JAR = Pattern.compile("(janino|commons-compiler)-\\d.*\\.jar");

    private UnsignedJanino() {}

    /** Leaves a copy that is right as it is, since an archive goes by the times of its jars. */
    static Path write(SparkFacts spark, Path copy) throws IOException {
        ByteArrayOutputStream content = new ByteArrayOutputStream();
        Set<String> copied = new HashSet<>();
        try (ZipOutputStream unsigned = new ZipOutputStream(content)) {
            for (String name :
                    spark.jars().stream().filter(JAR.asMatchPredicate()).toList()) {
                try (ZipFile signed =
                        new ZipFile(Path.of(spark.home(), "jars", name).toFile())) {
                    for (ZipEntry entry : Collections.list(signed.entries())) {
                        if (ClassFiles.isClass(entry.getName()) && copied.add(entry.getName())) {
                            unsigned.putNextEntry(ThinJar.timeless(entry.getName()));
                            signed.getInputStream(entry).transferTo(unsigned);
                        }
                    }
                }
            }
        }
        return Storage.write(copy, content.toByteArray());
    }
}
