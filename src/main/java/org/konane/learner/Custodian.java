package org.konane.learner;

/** Looks after some learners' records for them, as a class does. Those learners are not guests. */
public interface Custodian {
    /** If so, the learner can neither move the record with a recovery code nor delete it. */
    boolean looksAfter(long learnerId);
}
