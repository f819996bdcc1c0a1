title: Outside lessons/ # fault: this file is not read
