/** The live page, and the report that is saved from it. */
@NullMarked
package dev.sparkmaven.report.page;

import org.jspecify.annotations.NullMarked;
