package dev.sparkmaven.report.failure;

import dev.sparkmaven.runtime.ClassFiles;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;

/** Advice that depends on which jar holds a class. */
final class ClassAdvice {

    private ClassAdvice() {}

    static String missingClass(String name, JobCode code) {
        String className = name.replace('/', '.');
        List<JobCode.Copy> copies = code.copiesOf(className);
        return jar(copies, JobCode.Role.SHIPPED)
                .map(jar -> className + " is in " + jar
                        + ", which is shipped, but Spark looked for it before loading the job's jars."
                        + " Put that jar on spark.driver.extraClassPath and" + " spark.executor.extraClassPath.")
                .or(() -> jar(copies, JobCode.Role.PROVIDED)
                        .map(jar ->
                                className + " is in " + jar + ", which has the scope provided and so was not shipped."
                                        + " Give it the scope compile, or install it on the cluster."))
                .or(() -> jar(copies, JobCode.Role.LEFT_OUT)
                        .map(jar -> className + " is in " + jar
                                + ", which was not shipped. Put it into the job's jar with the"
                                + " shade plugin, relocated if Spark has another version of it."))
                .orElse(className + " is in no jar that was shipped, and in none of the project's dependencies."
                        + " Check the name, or add the library that has it with the scope compile.");
    }

    static String missingMethod(String className, String method, JobCode code) {
        List<JobCode.Copy> copies = code.copiesOf(className);
        Optional<String> projects = jar(copies, JobCode.Role.LEFT_OUT)
                .or(() -> jar(copies, JobCode.Role.PROVIDED))
                .or(() -> jar(copies, JobCode.Role.SHIPPED));
        Optional<String> sparks = jar(copies, JobCode.Role.SPARK);
        if (projects.isPresent() && sparks.isPresent() && !projects.equals(sparks)) {
            return "Two versions clash. The project has " + projects.get() + ", but Spark's own " + sparks.get()
                    + " comes first on the class path and has no " + method + "(). "
                    + (className.startsWith("org.apache.spark.")
                            ? "Build against the Spark that runs the job."
                            : "Use Spark's version, or relocate yours with the shade plugin.");
        }
        return "The " + className + " that was loaded"
                + sparks.or(() -> projects).map(jar -> ", from " + jar + ",").orElse("") + " has no such " + method
                + "(). Its caller was built against another version; mvn dependency:tree -Dverbose shows which.";
    }

    /** The groups are the class, its class file version, and the newest one that the JVM reads. */
    static Optional<String> tooNew(MatchResult match, JobCode code) {
        String className = match.group(1).replace('/', '.');
        int running = ClassFiles.javaOf(Integer.parseInt(match.group(3)));
        return Optional.of(code.copiesOf(className).stream()
                        .findFirst()
                        .map(JobCode.Copy::name)
                        .orElse(className) + " needs Java " + ClassFiles.javaOf(Integer.parseInt(match.group(2)))
                + ", but the job runs on Java " + running + ". Build for " + running
                + " with maven.compiler.release and libraries that support it, or give Spark a newer JDK.");
    }

    private static Optional<String> jar(List<JobCode.Copy> copies, JobCode.Role role) {
        return copies.stream()
                .filter(copy -> copy.role() == role)
                .map(JobCode.Copy::name)
                .findFirst();
    }
}
