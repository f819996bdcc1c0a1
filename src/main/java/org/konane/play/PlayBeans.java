package org.konane.play;

import java.util.Random;
import org.konane.engine.Engine;
import org.konane.solver.Solver;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration(proxyBeanMethods = false)
class PlayBeans {
    @Bean
    Engine engine(Solver solver) {
        return new Engine(solver);
    }

    @Bean
    Opponent opponent(Engine engine) {
        return new Opponent(engine, new Random());
    }
}
