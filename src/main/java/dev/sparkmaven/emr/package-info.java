/** An EMR cluster as a host whose commands are steps. The AWS SDK is on the class path only for a run that needs it. */
@NullMarked
package dev.sparkmaven.emr;

import org.jspecify.annotations.NullMarked;
