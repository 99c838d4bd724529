solution: [XX, X.]
