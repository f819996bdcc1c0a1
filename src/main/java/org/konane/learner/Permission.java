package org.konane.learner;

/** How {@link Learners} asks whether a learner may act now. The classroom answers. */
public interface Permission {
    boolean mayAct(long learnerId);
}
