package dev.sparkmaven.testing;

import static java.util.Objects.requireNonNull;

import com.sun.jdi.Bootstrap;
import com.sun.jdi.VirtualMachineManager;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** The two independent implementations of the Java Debug Interface. */
public enum JdiClient {
    JDK {
        @Override
        VirtualMachineManager manager() {
            return Bootstrap.virtualMachineManager();
        }
    },
    ECLIPSE {
        @Override
        VirtualMachineManager manager() {
            try {
                return (VirtualMachineManager) Eclipse.LOADER
                        .loadClass("org.eclipse.jdi.internal.VirtualMachineManagerImpl")
                        .getConstructor()
                        .newInstance();
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException(e);
            }
        }
    };

    abstract VirtualMachineManager manager();

    /** Eclipse's JDI is a jar inside a jar, which only OSGi would load by itself. */
    private static final class Eclipse {
        static final ClassLoader LOADER = unpack();

        private static ClassLoader unpack() {
            try (InputStream nested = JdiClient.class.getResourceAsStream("/jdimodel.jar")) {
                Path jar = Files.createTempFile("jdimodel", ".jar");
                jar.toFile().deleteOnExit();
                Files.copy(requireNonNull(nested), jar, StandardCopyOption.REPLACE_EXISTING);
                return new URLClassLoader(new URL[] {jar.toUri().toURL()}, JdiClient.class.getClassLoader());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
