package dev.sparkmaven;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {

    private static final JavaClasses CLASSES = new ClassFileImporter().importPath("target/classes");

    @Test
    void packagesHaveNoCycles() {
        slices().matching("dev.sparkmaven.(**)").should().beFreeOfCycles().check(CLASSES);
    }

    @ParameterizedTest
    @CsvSource({
        "org.apache.maven.., dev.sparkmaven.maven",
        "org.eclipse.aether.., dev.sparkmaven.maven",
        "org.apache.spark.., dev.sparkmaven.companion..",
        "org.apache.hadoop.., dev.sparkmaven.companion..",
        "software.amazon.., dev.sparkmaven.emr",
        "org.apache.commons.exec.., dev.sparkmaven.host"
    })
    void aLibraryIsKnownToOnePackage(String library, String user) {
        noClasses()
                .that()
                .resideOutsideOfPackage(user)
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library)
                .check(CLASSES);
    }

    @Test
    void theJobKnowsNoOtherPackageAndDoesNoIo() {
        noClasses()
                .that()
                .resideInAPackage("dev.sparkmaven.job")
                .should()
                .dependOnClassesThat()
                .resideOutsideOfPackages(
                        "dev.sparkmaven.job", "java.lang..", "java.util..", "java.time..", "java.io", "org.jspecify..")
                .check(CLASSES);
    }

    @Test
    void theCompanionUsesOnlyTheJdkAndWhatSparkBrings() {
        noClasses()
                .that()
                .resideInAPackage("dev.sparkmaven.companion..")
                .should()
                .dependOnClassesThat()
                .resideOutsideOfPackages(
                        "dev.sparkmaven.companion..",
                        "java..",
                        "com.sun.net.httpserver",
                        "org.apache.spark..",
                        "org.apache.hadoop..",
                        "scala..",
                        "com.fasterxml.jackson.databind..",
                        "org.jspecify..")
                .check(CLASSES);
    }
}
