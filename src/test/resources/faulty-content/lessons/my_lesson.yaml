title: A name that is no address # fault: may have only a-z
