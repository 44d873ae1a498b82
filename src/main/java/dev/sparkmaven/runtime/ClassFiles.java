package dev.sparkmaven.runtime;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.sparkmaven.job.SetupException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** What the plugin reads from class files and jars. */
public final class ClassFiles {

    private static final String MAIN_DESCRIPTOR = "([Ljava/lang/String;)V";
    private static final int JAVA_0_MAJOR = 44;

    private ClassFiles() {}

    /** Versioned folders of a multi-release jar and module descriptors are for the JDKs that can read them. */
    static boolean isClass(String entry) {
        return entry.endsWith(".class") && !entry.startsWith("META-INF/") && !entry.endsWith("module-info.class");
    }

    static String className(String entry) {
        return entry.substring(0, entry.length() - ".class".length()).replace('/', '.');
    }

    static String entryName(String className) {
        return className.replace('.', '/') + ".class";
    }

    /** The oldest Java that loads this class. */
    static int javaVersion(byte[] classFile) {
        return classFile.length < 8 ? 0 : javaOf(ByteBuffer.wrap(classFile).getShort(6));
    }

    /** 17 for the class file version 61. */
    public static int javaOf(int majorVersion) {
        return majorVersion - JAVA_0_MAJOR;
    }

    static boolean hasMain(byte[] classFile) {
        // Most classes need no parsing.
        if (!new String(classFile, ISO_8859_1).contains(MAIN_DESCRIPTOR)) {
            return false;
        }
        AtomicBoolean found = new AtomicBoolean();
        int publicStatic = Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC;
        // ASM refuses versions that are newer than itself, though methods are listed as they always were.
        byte[] readable = classFile.clone();
        ByteBuffer.wrap(readable).putInt(4, Opcodes.V17);
        new ClassReader(readable)
                .accept(
                        new ClassVisitor(Opcodes.ASM9) {
                            @Override
                            public @Nullable MethodVisitor visitMethod(
                                    int access,
                                    String name,
                                    String descriptor,
                                    @Nullable String signature,
                                    String @Nullable [] exceptions) {
                                if (name.equals("main")
                                        && descriptor.equals(MAIN_DESCRIPTOR)
                                        && (access & publicStatic) == publicStatic) {
                                    found.set(true);
                                }
                                return null;
                            }
                        },
                        ClassReader.SKIP_CODE | ClassReader.SKIP_DEBUG);
        return found.get();
    }

    /** The content of an entry of a jar or a classes folder. */
    public static Optional<byte[]> read(Path jarOrFolder, String entry) throws IOException {
        if (Files.isDirectory(jarOrFolder)) {
            Path file = jarOrFolder.resolve(entry);
            return Files.isRegularFile(file) ? Optional.of(Files.readAllBytes(file)) : Optional.empty();
        }
        try (ZipFile jar = open(jarOrFolder)) {
            ZipEntry found = jar.getEntry(entry);
            return found == null
                    ? Optional.empty()
                    : Optional.of(jar.getInputStream(found).readAllBytes());
        }
    }

    public static boolean contains(Path jarOrFolder, String className) throws IOException {
        return read(jarOrFolder, entryName(className)).isPresent();
    }

    public static boolean hasEntry(Path jarFile, String prefix) throws IOException {
        try (ZipFile jar = open(jarFile)) {
            return jar.stream().anyMatch(entry -> entry.getName().startsWith(prefix));
        }
    }

    /**
     * The Java that a library needs. Some have a few optional classes for newer ones, so the oldest of a sample counts.
     */
    static int javaVersion(Path jarFile) throws IOException {
        try (ZipFile jar = open(jarFile)) {
            int oldest = 0;
            for (ZipEntry entry : jar.stream()
                    .filter(each -> isClass(each.getName()))
                    .limit(3)
                    .toList()) {
                int version = javaVersion(jar.getInputStream(entry).readNBytes(8));
                oldest = oldest == 0 ? version : Math.min(oldest, version);
            }
            return oldest;
        }
    }

    private static ZipFile open(Path jar) throws IOException {
        try {
            return new ZipFile(jar.toFile());
        } catch (ZipException e) {
            throw new SetupException(
                    jar + " is no jar, or is damaged (" + e.getMessage() + "). Build or download it again.", e);
        }
    }
}
