frame 0
transform "rocket" 1 0 0 0 1 0 0 0 1 -24 -26 0.75
frame 1
transform "rocket" 0.9997 -0.0262 0 0.0262 0.9997 0 0 0 1 -24 -26 0.765
frame 2
transform "rocket" 0.9986 -0.0523 0 0.0523 0.9986 0 0 0 1 -24 -26 0.81
frame 3
transform "rocket" 0.9969 -0.0785 0 0.0785 0.9969 0 0 0 1 -24 -26 0.885
frame 4
transform "rocket" 0.9945 -0.1045 0 0.1045 0.9945 0 0 0 1 -24 -26 0.99
frame 5
transform "rocket" 0.9914 -0.1305 0 0.1305 0.9914 0 0 0 1 -24 -26 1.125
frame 6
transform "rocket" 0.9877 -0.1564 0 0.1564 0.9877 0 0 0 1 -24 -26 1.29
frame 7
transform "rocket" 0.9833 -0.1822 0 0.1822 0.9833 0 0 0 1 -24 -26 1.485
frame 8
transform "rocket" 0.9781 -0.2079 0 0.2079 0.9781 0 0 0 1 -24 -26 1.71
frame 9
transform "rocket" 0.9724 -0.2334 0 0.2334 0.9724 0 0 0 1 -24 -26 1.965
frame 10
transform "rocket" 0.9659 -0.2588 0 0.2588 0.9659 0 0 0 1 -24 -26 2.25
frame 11
transform "rocket" 0.9588 -0.284 0 0.284 0.9588 0 0 0 1 -24 -26 2.565
frame 12
transform "rocket" 0.9511 -0.309 0 0.309 0.9511 0 0 0 1 -24 -26 2.91
frame 13
transform "rocket" 0.9426 -0.3338 0 0.3338 0.9426 0 0 0 1 -24 -26 3.285
frame 14
transform "rocket" 0.9336 -0.3584 0 0.3584 0.9336 0 0 0 1 -24 -26 3.69
frame 15
transform "rocket" 0.9239 -0.3827 0 0.3827 0.9239 0 0 0 1 -24 -26 4.125
frame 16
transform "rocket" 0.9135 -0.4067 0 0.4067 0.9135 0 0 0 1 -24 -26 4.59
frame 17
transform "rocket" 0.9026 -0.4305 0 0.4305 0.9026 0 0 0 1 -24 -26 5.085
frame 18
transform "rocket" 0.891 -0.454 0 0.454 0.891 0 0 0 1 -24 -26 5.61
frame 19
transform "rocket" 0.8788 -0.4772 0 0.4772 0.8788 0 0 0 1 -24 -26 6.165
frame 20
transform "rocket" 0.866 -0.5 0 0.5 0.866 0 0 0 1 -24 -26 6.75
frame 21
transform "rocket" 0.8526 -0.5225 0 0.5225 0.8526 0 0 0 1 -24 -26 7.365
frame 22
transform "rocket" 0.8387 -0.5446 0 0.5446 0.8387 0 0 0 1 -24 -26 8.01
frame 23
transform "rocket" 0.8241 -0.5664 0 0.5664 0.8241 0 0 0 1 -24 -26 8.685
frame 24
transform "rocket" 0.809 -0.5878 0 0.5878 0.809 0 0 0 1 -24 -26 9.39
frame 25
transform "rocket" 0.7934 -0.6088 0 0.6088 0.7934 0 0 0 1 -24 -26 10.125
frame 26
transform "rocket" 0.7771 -0.6293 0 0.6293 0.7771 0 0 0 1 -24 -26 10.89
frame 27
transform "rocket" 0.7604 -0.6494 0 0.6494 0.7604 0 0 0 1 -24 -26 11.685
frame 28
transform "rocket" 0.7431 -0.6691 0 0.6691 0.7431 0 0 0 1 -24 -26 12.51
frame 29
transform "rocket" 0.7254 -0.6884 0 0.6884 0.7254 0 0 0 1 -24 -26 13.365
frame 30
transform "rocket" 0.7071 -0.7071 0 0.7071 0.7071 0 0 0 1 -24 -26 14.25
frame 31
transform "rocket" 0.6884 -0.7254 0 0.7254 0.6884 0 0 0 1 -24 -26 15.165
frame 32
transform "rocket" 0.6691 -0.7431 0 0.7431 0.6691 0 0 0 1 -24 -26 16.11
frame 33
transform "rocket" 0.6494 -0.7604 0 0.7604 0.6494 0 0 0 1 -24 -26 17.085
frame 34
transform "rocket" 0.6293 -0.7771 0 0.7771 0.6293 0 0 0 1 -24 -26 18.09
frame 35
transform "rocket" 0.6088 -0.7934 0 0.7934 0.6088 0 0 0 1 -24 -26 19.125
frame 36
transform "rocket" 0.5878 -0.809 0 0.809 0.5878 0 0 0 1 -24 -26 20.19
frame 37
transform "rocket" 0.5664 -0.8241 0 0.8241 0.5664 0 0 0 1 -24 -26 21.285
frame 38
transform "rocket" 0.5446 -0.8387 0 0.8387 0.5446 0 0 0 1 -24 -26 22.41
frame 39
transform "rocket" 0.5225 -0.8526 0 0.8526 0.5225 0 0 0 1 -24 -26 23.565
frame 40
transform "rocket" 0.5 -0.866 0 0.866 0.5 0 0 0 1 -24 -26 24.75
frame 41
transform "rocket" 0.4772 -0.8788 0 0.8788 0.4772 0 0 0 1 -24 -26 25.965
frame 42
transform "rocket" 0.454 -0.891 0 0.891 0.454 0 0 0 1 -24 -26 27.21
frame 43
transform "rocket" 0.4305 -0.9026 0 0.9026 0.4305 0 0 0 1 -24 -26 28.485
frame 44
transform "rocket" 0.4067 -0.9135 0 0.9135 0.4067 0 0 0 1 -24 -26 29.79
frame 45
transform "rocket" 0.3827 -0.9239 0 0.9239 0.3827 0 0 0 1 -24 -26 31.125
frame 46
transform "rocket" 0.3584 -0.9336 0 0.9336 0.3584 0 0 0 1 -24 -26 32.49
frame 47
transform "rocket" 0.3338 -0.9426 0 0.9426 0.3338 0 0 0 1 -24 -26 33.885
frame 48
transform "rocket" 0.309 -0.9511 0 0.9511 0.309 0 0 0 1 -24 -26 35.31
frame 49
transform "rocket" 0.284 -0.9588 0 0.9588 0.284 0 0 0 1 -24 -26 36.765
frame 50
transform "rocket" 0.2588 -0.9659 0 0.9659 0.2588 0 0 0 1 -24 -26 38.25
frame 51
transform "rocket" 0.2334 -0.9724 0 0.9724 0.2334 0 0 0 1 -24 -26 39.765
frame 52
transform "rocket" 0.2079 -0.9781 0 0.9781 0.2079 0 0 0 1 -24 -26 41.31
frame 53
transform "rocket" 0.1822 -0.9833 0 0.9833 0.1822 0 0 0 1 -24 -26 42.885
frame 54
transform "rocket" 0.1564 -0.9877 0 0.9877 0.1564 0 0 0 1 -24 -26 44.49
frame 55
transform "rocket" 0.1305 -0.9914 0 0.9914 0.1305 0 0 0 1 -24 -26 46.125
frame 56
transform "rocket" 0.1045 -0.9945 0 0.9945 0.1045 0 0 0 1 -24 -26 47.79
frame 57
transform "rocket" 0.0785 -0.9969 0 0.9969 0.0785 0 0 0 1 -24 -26 49.485
frame 58
transform "rocket" 0.0523 -0.9986 0 0.9986 0.0523 0 0 0 1 -24 -26 51.21
frame 59
transform "rocket" 0.0262 -0.9997 0 0.9997 0.0262 0 0 0 1 -24 -26 52.965
frame 60
transform "rocket" 0 -1 0 1 0 0 0 0 1 -24 -26 54.75
frame 61
transform "rocket" -0.0262 -0.9997 0 0.9997 -0.0262 0 0 0 1 -24 -26 56.565
frame 62
transform "rocket" -0.0523 -0.9986 0 0.9986 -0.0523 0 0 0 1 -24 -26 58.41
frame 63
transform "rocket" -0.0785 -0.9969 0 0.9969 -0.0785 0 0 0 1 -24 -26 60.285
frame 64
transform "rocket" -0.1045 -0.9945 0 0.9945 -0.1045 0 0 0 1 -24 -26 62.19
frame 65
transform "rocket" -0.1305 -0.9914 0 0.9914 -0.1305 0 0 0 1 -24 -26 64.125
frame 66
transform "rocket" -0.1564 -0.9877 0 0.9877 -0.1564 0 0 0 1 -24 -26 66.09
frame 67
transform "rocket" -0.1822 -0.9833 0 0.9833 -0.1822 0 0 0 1 -24 -26 68.085
frame 68
transform "rocket" -0.2079 -0.9781 0 0.9781 -0.2079 0 0 0 1 -24 -26 70.11
frame 69
transform "rocket" -0.2334 -0.9724 0 0.9724 -0.2334 0 0 0 1 -24 -26 72.165
frame 70
transform "rocket" -0.2588 -0.9659 0 0.9659 -0.2588 0 0 0 1 -24 -26 74.25
frame 71
transform "rocket" -0.284 -0.9588 0 0.9588 -0.284 0 0 0 1 -24 -26 76.365
frame 72
transform "rocket" -0.309 -0.9511 0 0.9511 -0.309 0 0 0 1 -24 -26 78.51
frame 73
transform "rocket" -0.3338 -0.9426 0 0.9426 -0.3338 0 0 0 1 -24 -26 80.685
frame 74
transform "rocket" -0.3584 -0.9336 0 0.9336 -0.3584 0 0 0 1 -24 -26 82.89
frame 75
transform "rocket" -0.3827 -0.9239 0 0.9239 -0.3827 0 0 0 1 -24 -26 85.125
frame 76
transform "rocket" -0.4067 -0.9135 0 0.9135 -0.4067 0 0 0 1 -24 -26 87.39
frame 77
transform "rocket" -0.4305 -0.9026 0 0.9026 -0.4305 0 0 0 1 -24 -26 89.685
frame 78
transform "rocket" -0.454 -0.891 0 0.891 -0.454 0 0 0 1 -24 -26 92.01
frame 79
transform "rocket" -0.4772 -0.8788 0 0.8788 -0.4772 0 0 0 1 -24 -26 94.365
frame 80
transform "rocket" -0.5 -0.866 0 0.866 -0.5 0 0 0 1 -24 -26 96.75
frame 81
transform "rocket" -0.5225 -0.8526 0 0.8526 -0.5225 0 0 0 1 -24 -26 99.165
frame 82
transform "rocket" -0.5446 -0.8387 0 0.8387 -0.5446 0 0 0 1 -24 -26 101.61
frame 83
transform "rocket" -0.5664 -0.8241 0 0.8241 -0.5664 0 0 0 1 -24 -26 104.085
frame 84
transform "rocket" -0.5878 -0.809 0 0.809 -0.5878 0 0 0 1 -24 -26 106.59
frame 85
transform "rocket" -0.6088 -0.7934 0 0.7934 -0.6088 0 0 0 1 -24 -26 109.125
frame 86
transform "rocket" -0.6293 -0.7771 0 0.7771 -0.6293 0 0 0 1 -24 -26 111.69
frame 87
transform "rocket" -0.6494 -0.7604 0 0.7604 -0.6494 0 0 0 1 -24 -26 114.285
frame 88
transform "rocket" -0.6691 -0.7431 0 0.7431 -0.6691 0 0 0 1 -24 -26 116.91
frame 89
transform "rocket" -0.6884 -0.7254 0 0.7254 -0.6884 0 0 0 1 -24 -26 119.565
frame 90
transform "rocket" -0.7071 -0.7071 0 0.7071 -0.7071 0 0 0 1 -24 -26 122.25
frame 91
transform "rocket" -0.7254 -0.6884 0 0.6884 -0.7254 0 0 0 1 -24 -26 124.965
frame 92
transform "rocket" -0.7431 -0.6691 0 0.6691 -0.7431 0 0 0 1 -24 -26 127.71
frame 93
transform "rocket" -0.7604 -0.6494 0 0.6494 -0.7604 0 0 0 1 -24 -26 130.485
frame 94
transform "rocket" -0.7771 -0.6293 0 0.6293 -0.7771 0 0 0 1 -24 -26 133.29
frame 95
transform "rocket" -0.7934 -0.6088 0 0.6088 -0.7934 0 0 0 1 -24 -26 136.125
frame 96
transform "rocket" -0.809 -0.5878 0 0.5878 -0.809 0 0 0 1 -24 -26 138.99
frame 97
transform "rocket" -0.8241 -0.5664 0 0.5664 -0.8241 0 0 0 1 -24 -26 141.885
frame 98
transform "rocket" -0.8387 -0.5446 0 0.5446 -0.8387 0 0 0 1 -24 -26 144.81
frame 99
transform "rocket" -0.8526 -0.5225 0 0.5225 -0.8526 0 0 0 1 -24 -26 147.765
frame 100
transform "rocket" -0.866 -0.5 0 0.5 -0.866 0 0 0 1 -24 -26 150.75
frame 101
transform "rocket" -0.8788 -0.4772 0 0.4772 -0.8788 0 0 0 1 -24 -26 153.765
frame 102
transform "rocket" -0.891 -0.454 0 0.454 -0.891 0 0 0 1 -24 -26 156.81
frame 103
transform "rocket" -0.9026 -0.4305 0 0.4305 -0.9026 0 0 0 1 -24 -26 159.885
frame 104
transform "rocket" -0.9135 -0.4067 0 0.4067 -0.9135 0 0 0 1 -24 -26 162.99
frame 105
transform "rocket" -0.9239 -0.3827 0 0.3827 -0.9239 0 0 0 1 -24 -26 166.125
frame 106
transform "rocket" -0.9336 -0.3584 0 0.3584 -0.9336 0 0 0 1 -24 -26 169.29
frame 107
transform "rocket" -0.9426 -0.3338 0 0.3338 -0.9426 0 0 0 1 -24 -26 172.485
frame 108
transform "rocket" -0.9511 -0.309 0 0.309 -0.9511 0 0 0 1 -24 -26 175.71
frame 109
transform "rocket" -0.9588 -0.284 0 0.284 -0.9588 0 0 0 1 -24 -26 178.965
frame 110
transform "rocket" -0.9659 -0.2588 0 0.2588 -0.9659 0 0 0 1 -24 -26 182.25
frame 111
transform "rocket" -0.9724 -0.2334 0 0.2334 -0.9724 0 0 0 1 -24 -26 185.565
frame 112
transform "rocket" -0.9781 -0.2079 0 0.2079 -0.9781 0 0 0 1 -24 -26 188.91
frame 113
transform "rocket" -0.9833 -0.1822 0 0.1822 -0.9833 0 0 0 1 -24 -26 192.285
frame 114
transform "rocket" -0.9877 -0.1564 0 0.1564 -0.9877 0 0 0 1 -24 -26 195.69
frame 115
transform "rocket" -0.9914 -0.1305 0 0.1305 -0.9914 0 0 0 1 -24 -26 199.125
frame 116
transform "rocket" -0.9945 -0.1045 0 0.1045 -0.9945 0 0 0 1 -24 -26 202.59
frame 117
transform "rocket" -0.9969 -0.0785 0 0.0785 -0.9969 0 0 0 1 -24 -26 206.085
frame 118
transform "rocket" -0.9986 -0.0523 0 0.0523 -0.9986 0 0 0 1 -24 -26 209.61
frame 119
transform "rocket" -0.9997 -0.0262 0 0.0262 -0.9997 0 0 0 1 -24 -26 213.165
