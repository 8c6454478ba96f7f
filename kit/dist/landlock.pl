# Usage: landlock.pl ARCH namespace|ports FOLDER... -- PROGRAM ARGUMENT...
# Runs the program so that it writes only in the folders, and reaches no service. It loads no module, since a minimal Perl has few.

my ($arch, $network) = splice @ARGV, 0, 2;
my @folders;
while ((my $word = shift @ARGV) ne '--') { push @folders, $word }

my %SYSTEM_CALLS = (
  x64 => { unshare => 272, prctl => 157, socket => 41, truncate => 76 },
  arm64 => { unshare => 97, prctl => 167, socket => 198, truncate => 45 },
);
my $call = $SYSTEM_CALLS{$arch} or die "Unknown processor: $arch\n";
my ($CREATE_RULESET, $ADD_RULE, $RESTRICT_SELF) = (444, 445, 446);
my ($WRITE_FILE, $MAKE_OR_REMOVE, $MOVE, $TRUNCATE) = (1 << 1, 0x1ff0, 1 << 13, 1 << 14);
my $CONNECT_TCP = 1 << 1;

sub must { $_[0] >= 0 or die "$_[1]: $!\n"; $_[0] }
sub read_file { open my $file, '<', $_[0] or return ''; local $/; <$file> }
sub write_file { open my $file, '>', $_[0] or die "$_[0]: $!\n"; syswrite $file, $_[1] or die "$_[0]: $!\n" }

sub enter_own_network {
  my ($NEW_USER, $NEW_NETWORK, $SET_FLAGS, $UP) = (0x10000000, 0x40000000, 0x8914, 1);
  my ($user, $group) = ($>, $) + 0);
  must(syscall($call->{unshare}, $NEW_NETWORK | ($user ? $NEW_USER : 0)), 'unshare');
  if ($user) {
    write_file('/proc/self/setgroups', 'deny');
    write_file('/proc/self/uid_map', "$user $user 1");
    write_file('/proc/self/gid_map', "$group $group 1");
  }
  socket my $any, 2, 2, 0 or die "socket: $!\n";
  ioctl $any, $SET_FLAGS, my $request = pack('Z16 s x22', 'lo', $UP) or die "loopback: $!\n";
}

sub allow_path {
  my ($ruleset, $path, $rights) = @_;
  my $O_PATH = 0x200000;
  sysopen my $handle, $path, $O_PATH or return;
  must(syscall($ADD_RULE, $ruleset, 1, my $rule = pack('Q l', $rights, fileno $handle), 0), $path);
}

# A test's own server gets a port that the system hands out. One that is taken already belongs to a service.
sub allow_free_ports {
  my ($ruleset) = @_;
  my $sockets = read_file('/proc/net/tcp') . read_file('/proc/net/tcp6');
  my %is_listening = map { hex($_) => 1 } $sockets =~ /:(\w{4}) \w+:0000 0A /g;
  my ($first, $last) = split ' ', read_file('/proc/sys/net/ipv4/ip_local_port_range');
  for my $port (grep { !$is_listening{$_} } $first .. $last) {
    must(syscall($ADD_RULE, $ruleset, 2, my $rule = pack('Q Q', $CONNECT_TCP, $port), 0), "port $port");
  }
}

# Older kernels let these two past Landlock: a socket file, and truncating a file by its name.
sub refuse_what_landlock_misses {
  my ($LOAD, $IF_EQUAL, $RETURN, $ALLOW, $EACCES, $UNIX) = (0x20, 0x15, 0x06, 0x7fff0000, 0x5000d, 1);
  my @steps = (
    [$LOAD, 0, 0, 0],
    [$IF_EQUAL, 3, 0, $call->{truncate}],
    [$IF_EQUAL, 0, 3, $call->{socket}],
    [$LOAD, 0, 0, 16],
    [$IF_EQUAL, 0, 1, $UNIX],
    [$RETURN, 0, 0, $EACCES],
    [$RETURN, 0, 0, $ALLOW],
  );
  my $filter = join '', map { pack 'S C C L', @$_ } @steps;
  my ($SET_SECCOMP, $FILTER) = (22, 2);
  must(syscall($call->{prctl}, $SET_SECCOMP, $FILTER, my $program = pack('S x6 P', scalar @steps, $filter)), 'seccomp');
}

enter_own_network() if $network eq 'namespace';
my $version = must(syscall($CREATE_RULESET, 0, 0, 1), 'Landlock');
my $writing = $WRITE_FILE | $MAKE_OR_REMOVE | ($version > 1 ? $MOVE : 0) | ($version > 2 ? $TRUNCATE : 0);
my $handled = pack 'Q Q', $writing, $network eq 'ports' ? $CONNECT_TCP : 0;
my $ruleset = must(syscall($CREATE_RULESET, $handled, length $handled, 0), 'Landlock');
allow_path($ruleset, $_, $writing) for @folders;
allow_path($ruleset, $_, $WRITE_FILE) for qw(/dev/null /dev/tty /dev/ptmx /dev/pts);
allow_free_ports($ruleset) if $network eq 'ports';
my $NO_NEW_PRIVILEGES = 38;
must(syscall($call->{prctl}, $NO_NEW_PRIVILEGES, 1, 0, 0, 0), 'prctl');
must(syscall($RESTRICT_SELF, $ruleset, 0), 'Landlock');
refuse_what_landlock_misses();
exec { $ARGV[0] } @ARGV;
print STDERR "$ARGV[0]: $!\n";
exit 127;
