# fault: the file is empty
