/**
 * Classes that run in other JVMs: beside a job, or on the host that submits it. They compile for Java 8 and use only
 * the JDK and the jars that Spark brings. Anything not annotated as nullable is not null.
 */
package dev.sparkmaven.companion;
