/** Speaks to each cluster manager with the client that the installation of Spark has for it. */
package dev.sparkmaven.companion.probe;
