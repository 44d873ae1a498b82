package dev.sparkmaven.debug.jdwp;

/** A place in the code: a bytecode index in a method of a type. */
public record Location(int typeTag, long type, long method, long index) {}
