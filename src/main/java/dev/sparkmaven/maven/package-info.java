/** The goals. Turns parameters and the project model into a request. The only package that imports Maven. */
@NullMarked
package dev.sparkmaven.maven;

import org.jspecify.annotations.NullMarked;
