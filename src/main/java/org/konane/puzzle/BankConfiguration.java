package org.konane.puzzle;

import org.konane.puzzle.bank.Bank;
import org.konane.puzzle.bank.BankFiles;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration(proxyBeanMethods = false)
class BankConfiguration {
    @Bean
    Bank bank() {
        return BankFiles.builtIn();
    }
}
