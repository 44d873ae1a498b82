package dev.sparkmaven.runtime;

import dev.sparkmaven.job.JobRequest;
import dev.sparkmaven.job.Keys;
import dev.sparkmaven.job.SetupException;
import dev.sparkmaven.job.Spelling;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;

/** Finds the class to run, or checks the one that the user named. */
final class MainClass {

    private MainClass() {}

    static String choose(JobRequest request, ThinJar project, List<Library> libraries) throws IOException {
        String given = request.mainClass();
        List<String> found = project.mainClasses();
        if (given != null) {
            if (!project.classes().contains(given) && !mayBeElsewhere(given, request, libraries)) {
                String advice = found.stream()
                        .filter(name -> name.endsWith("." + given))
                        .findFirst()
                        .map(name -> "Did you mean " + name + "?")
                        .orElseGet(() -> Spelling.advice(given, found));
                throw new SetupException("<mainClass> is " + given + ", but the project has no such class. " + advice);
            }
            return given;
        }
        if (found.isEmpty()) {
            throw new SetupException("The project has no class with a public static void main(String[])."
                    + " Add one, or set <mainClass> or <application>."
                    + " In a module that is no job, set <skip>. Scala sources need the scala-maven-plugin.");
        }
        if (found.size() > 1) {
            throw new SetupException("The project has several main classes:\n"
                    + String.join("\n", found).indent(2) + "Choose one with <mainClass>, or with -Dspark.mainClass="
                    + found.get(0));
        }
        return found.get(0);
    }

    static boolean mayBeElsewhere(String name, JobRequest request, List<Library> libraries) throws IOException {
        for (Library library : libraries) {
            if (ClassFiles.contains(library.file(), name)) {
                return true;
            }
        }
        return name.startsWith("org.apache.spark.")
                || request.conf().containsKey(Keys.PACKAGES)
                || !request.resources().getOrDefault(Keys.JARS, List.of()).isEmpty();
    }

    static String inManifest(Path jar) throws IOException {
        byte[] manifest = ClassFiles.read(jar, JarFile.MANIFEST_NAME).orElse(new byte[0]);
        String name = new Manifest(new ByteArrayInputStream(manifest))
                .getMainAttributes()
                .getValue(Attributes.Name.MAIN_CLASS);
        if (name == null) {
            throw new SetupException("The manifest of " + jar + " names no Main-Class. Set <mainClass>.");
        }
        return name.strip();
    }
}
