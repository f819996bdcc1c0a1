package org.konane.content;

/** Abandons the piece of content being read; {@link Content#attempt} records the fault and goes on. */
public final class FaultException extends RuntimeException {
    private final transient Fault fault;

    FaultException(Fault fault) {
        super(fault.toString());
        this.fault = fault;
    }

    Fault fault() {
        return fault;
    }
}
