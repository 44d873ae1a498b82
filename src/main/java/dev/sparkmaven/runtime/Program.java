package dev.sparkmaven.runtime;

import dev.sparkmaven.job.JobRequest;
import dev.sparkmaven.job.Resource;
import dev.sparkmaven.job.SetupException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The code of a job.
 *
 * @param application the path or URI of its jar
 * @param jars the libraries that go with it, each with a jar as its file
 * @param ownClasses the classes that the user wrote, as far as known
 * @param javaVersion the oldest Java that loads the application, or 0 if unknown
 * @param alone whether the application is a ready jar, which brings its own dependencies
 */
public record Program(
        String mainClass,
        String application,
        List<Library> jars,
        Set<String> ownClasses,
        int javaVersion,
        boolean alone) {

    /**
     * Packs the project, or checks the ready jar.
     *
     * @param libraries those that are to go with the project's classes
     */
    public static Program of(Project project, JobRequest request, List<Library> libraries) throws IOException {
        if (request.application() != null) {
            return ready(request.application(), request);
        }
        ThinJar thin = ThinJar.pack(project.classes(), project.output().resolve(project.name() + ".jar"));
        Set<String> own = new HashSet<>(thin.classes());
        List<Library> jars = new ArrayList<>();
        for (Library library : libraries) {
            Path file = library.file();
            if (Files.isDirectory(file)) {
                ThinJar sibling = ThinJar.pack(
                        file,
                        project.output()
                                .resolve("modules")
                                .resolve(library.group())
                                .resolve(library.artifact() + "-" + library.version() + "-" + file.getFileName()
                                        + ".jar"));
                own.addAll(sibling.classes());
                file = sibling.file();
            }
            jars.add(library.in(file));
        }
        String mainClass = MainClass.choose(request, thin, jars);
        return project.shadedJar() == null
                ? new Program(mainClass, thin.file().toString(), jars, own, thin.javaVersion(), false)
                : new Program(
                        mainClass,
                        project.shadedJar().toString(),
                        jars.stream().filter(Library::provided).toList(),
                        own,
                        thin.javaVersion(),
                        true);
    }

    public String describe() {
        return mainClass + " in " + Resource.parse(application).name()
                + (jars.isEmpty() ? "" : ", with " + jars.size() + (jars.size() == 1 ? " library" : " libraries"));
    }

    private static Program ready(String application, JobRequest request) throws IOException {
        String given = request.mainClass();
        if (!Resource.parse(application).isLocal()) {
            if (given == null) {
                throw new SetupException(
                        "<application> is a URI, so its manifest cannot be read here. Set <mainClass>.");
            }
            return new Program(given, application, List.of(), Set.of(), 0, true);
        }
        Path jar = Path.of(application);
        if (!Files.isRegularFile(jar)) {
            throw new SetupException("<application> names " + jar
                    + ", which is no file. Give the path of a jar, relative to the module.");
        }
        String mainClass = given != null ? given : MainClass.inManifest(jar);
        byte[] classFile = ClassFiles.read(jar, ClassFiles.entryName(mainClass)).orElse(new byte[0]);
        if (classFile.length == 0 && !MainClass.mayBeElsewhere(mainClass, request, List.of())) {
            throw new SetupException("There is no class " + mainClass + " in " + jar + ". Correct <mainClass>.");
        }
        return new Program(
                mainClass, application, List.of(), Set.of(mainClass), ClassFiles.javaVersion(classFile), true);
    }
}
