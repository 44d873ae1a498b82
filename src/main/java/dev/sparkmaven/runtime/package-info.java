/** Which Spark and which JDK run a job, which jars make it up, and the start-up cache. */
@NullMarked
package dev.sparkmaven.runtime;

import org.jspecify.annotations.NullMarked;
