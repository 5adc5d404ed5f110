short speeds[8] = {1, 2, 3};
short prices[512] = {4, 5, 6};
