name: Homework 3
problems: {twos: 30}
manual: {report: 10}
marks: marks.csv
roster: roster.csv
due: 2020-01-09 23:59
timezone: America/New_York
late: {per_day: 10%, grace: 15m, limit: 3d}
extensions: {bo: 1d}
overrides: {cy: {total: 5, why: appeal}}
counts: best
