import { Construct } from 'constructs';
import * as cdktf from 'cdktf';
export interface InstanceConfig extends cdktf.TerraformMetaArguments {
    readonly authorizedKeys?: string[];
    readonly authorizedUsers?: string[];
    readonly backupId?: number;
    readonly backupsEnabled?: boolean | cdktf.IResolvable;
    readonly bootConfigLabel?: string;
    readonly booted?: boolean | cdktf.IResolvable;
    readonly diskEncryption?: string;
    readonly firewallId?: number;
    readonly group?: string;
    readonly id?: string;
    readonly image?: string;
    readonly ipv4?: string[];
    readonly label?: string;
    readonly migrationType?: string;
    readonly placementGroupExternallyManaged?: boolean | cdktf.IResolvable;
    readonly privateIp?: boolean | cdktf.IResolvable;
    readonly region: string;
    readonly resizeDisk?: boolean | cdktf.IResolvable;
    readonly rootPass?: string;
    readonly sharedIpv4?: string[];
    readonly stackscriptData?: {
        [key: string]: string;
    };
    readonly stackscriptId?: number;
    readonly swapSize?: number;
    readonly tags?: string[];
    readonly type?: string;
    readonly watchdogEnabled?: boolean | cdktf.IResolvable;
    readonly alerts?: InstanceAlerts;
    readonly config?: InstanceConfigA[] | cdktf.IResolvable;
    readonly disk?: InstanceDisk[] | cdktf.IResolvable;
    readonly interface?: InstanceInterface[] | cdktf.IResolvable;
    readonly metadata?: InstanceMetadata[] | cdktf.IResolvable;
    readonly placementGroup?: InstancePlacementGroup;
    readonly timeouts?: InstanceTimeouts;
}
export interface InstanceBackupsSchedule {
}
export declare function instanceBackupsScheduleToTerraform(struct?: InstanceBackupsSchedule): any;
export declare function instanceBackupsScheduleToHclTerraform(struct?: InstanceBackupsSchedule): any;
export declare class InstanceBackupsScheduleOutputReference extends cdktf.ComplexObject {
    private isEmptyObject;
    constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string, complexObjectIndex: number, complexObjectIsFromSet: boolean);
    get internalValue(): InstanceBackupsSchedule | undefined;
    set internalValue(value: InstanceBackupsSchedule | undefined);
    get day(): string;
    get window(): string;
}
export declare class InstanceBackupsScheduleList extends cdktf.ComplexList {
    protected terraformResource: cdktf.IInterpolatingParent;
    protected terraformAttribute: string;
    protected wrapsSet: boolean;
    constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string, wrapsSet: boolean);
    get(index: number): InstanceBackupsScheduleOutputReference;
}
export interface InstanceBackups {
}
export declare function instanceBackupsToTerraform(struct?: InstanceBackups): any;
export declare function instanceBackupsToHclTerraform(struct?: InstanceBackups): any;
export declare class InstanceBackupsOutputReference extends cdktf.ComplexObject {
    private isEmptyObject;
    constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string, complexObjectIndex: number, complexObjectIsFromSet: boolean);
    get internalValue(): InstanceBackups | undefined;
    set internalValue(value: InstanceBackups | undefined);
    get available(): cdktf.IResolvable;
    get enabled(): cdktf.IResolvable;
    private _schedule;
    get schedule(): InstanceBackupsScheduleList;
}
export declare class InstanceBackupsList extends cdktf.ComplexList {
    protected terraformResource: cdktf.IInterpolatingParent;
    protected terraformAttribute: string;
    protected wrapsSet: boolean;
    constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string, wrapsSet: boolean);
    get(index: number): InstanceBackupsOutputReference;
}
export interface InstanceSpecs {
}
export declare function instanceSpecsToTerraform(struct?: InstanceSpecs): any;
export declare function instanceSpecsToHclTerraform(struct?: InstanceSpecs): any;
export declare class InstanceSpecsOutputReference extends cdktf.ComplexObject {
    private isEmptyObject;
    constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string, complexObjectIndex: number, complexObjectIsFromSet: boolean);
    get internalValue(): InstanceSpecs | undefined;
    set internalValue(value: InstanceSpecs | undefined);
    get acceleratedDevices(): number;
    get disk(): number;
    get gpus(): number;
    get memory(): number;
    get transfer(): number;
    get vcpus(): number;
}
export declare class InstanceSpecsList extends cdktf.ComplexList {
    protected terraformResource: cdktf.IInterpolatingParent;
    protected terraformAttribute: string;
    protected wrapsSet: boolean;
    constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string, wrapsSet: boolean);
    get(index: number): InstanceSpecsOutputReference;
}
export interface InstanceAlerts {
    readonly cpu?: number;
    readonly io?: number;
    readonly networkIn?: number;
    readonly networkOut?: number;
    readonly transferQuota?: number;
}
export declare function instanceAlertsToTerraform(struct?: InstanceAlertsOutputReference | InstanceAlerts): any;
export declare function instanceAlertsToHclTerraform(struct?: InstanceAlertsOutputReference | InstanceAlerts): any;
export declare class InstanceAlertsOutputReference extends cdktf.ComplexObject {
    private isEmptyObject;
    constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string);
    get internalValue(): InstanceAlerts | undefined;
    set internalValue(value: InstanceAlerts | undefined);
    private _cpu?;
    get cpu(): number;
    set cpu(value: number);
    resetCpu(): void;
    get cpuInput(): number;
    private _io?;
    get io(): number;
    set io(value: number);
    resetIo(): void;
    get ioInput(): number;
    private _networkIn?;
    get networkIn(): number;
    set networkIn(value: number);
    resetNetworkIn(): void;
    get networkInInput(): number;
    private _networkOut?;
    get networkOut(): number;
    set networkOut(value: number);
    resetNetworkOut(): void;
    get networkOutInput(): number;
    private _transferQuota?;
    get transferQuota(): number;
    set transferQuota(value: number);
    resetTransferQuota(): void;
    get transferQuotaInput(): number;
}
export interface InstanceConfigDevicesSda {
    readonly diskId?: number;
    readonly diskLabel?: string;
    readonly volumeId?: number;
}
export declare function instanceConfigDevicesSdaToTerraform(struct?: InstanceConfigDevicesSdaOutputReference | InstanceConfigDevicesSda): any;
export declare function instanceConfigDevicesSdaToHclTerraform(struct?: InstanceConfigDevicesSdaOutputReference | InstanceConfigDevicesSda): any;
export declare class InstanceConfigDevicesSdaOutputReference extends cdktf.ComplexObject {
    private isEmptyObject;
    constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string);
    get internalValue(): InstanceConfigDevicesSda | undefined;
    set internalValue(value: InstanceConfigDevicesSda | undefined);
    private _diskId?;
    get diskId(): number;
    set diskId(value: number);
    resetDiskId(): void;
    get diskIdInput(): number;
    private _diskLabel?;
    get diskLabel(): string;
    set diskLabel(value: string);
    resetDiskLabel(): void;
    get diskLabelInput(): string;
    private _volumeId?;
    get volumeId(): number;
    set volumeId(value: number);
    resetVolumeId(): void;
    get volumeIdInput(): number;
}
export interface InstanceConfigDevicesSdb {
    readonly diskId?: number;
    readonly diskLabel?: string;
    readonly volumeId?: number;
}
export declare function instanceConfigDevicesSdbToTerraform(struct?: InstanceConfigDevicesSdbOutputReference | InstanceConfigDevicesSdb): any;
export declare function instanceConfigDevicesSdbToHclTerraform(struct?: InstanceConfigDevicesSdbOutputReference | InstanceConfigDevicesSdb): any;
export declare class InstanceConfigDevicesSdbOutputReference extends cdktf.ComplexObject {
    private isEmptyObject;
    constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string);
    get internalValue(): InstanceConfigDevicesSdb | undefined;
    set internalValue(value: InstanceConfigDevicesSdb | undefined);
    private _diskId?;
    get diskId(): number;
    set diskId(value: number);
    resetDiskId(): void;
    get diskIdInput(): number;
    private _diskLabel?;
    get diskLabel(): string;
    set diskLabel(value: string);
    resetDiskLabel(): void;
    get diskLabelInput(): string;
    private _volumeId?;
    get volumeId(): number;
    set volumeId(value: number);
    resetVolumeId(): void;
    get volumeIdInput(): number;
}
export interface InstanceConfigDevicesSdc {
    readonly diskId?: number;
    readonly diskLabel?: string;
    readonly volumeId?: number;
}
export declare function instanceConfigDevicesSdcToTerraform(struct?: InstanceConfigDevicesSdcOutputReference | InstanceConfigDevicesSdc): any;
export declare function instanceConfigDevicesSdcToHclTerraform(struct?: InstanceConfigDevicesSdcOutputReference | InstanceConfigDevicesSdc): any;
export declare class InstanceConfigDevicesSdcOutputReference extends cdktf.ComplexObject {
    private isEmptyObject;
    constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string);
    get internalValue(): InstanceConfigDevicesSdc | undefined;
    set internalValue(value: InstanceConfigDevicesSdc | undefined);
    private _diskId?;
    get diskId(): number;
    set diskId(value: number);
    resetDiskId(): void;
    get diskIdInput(): number;
    private _diskLabel?;
    get diskLabel(): string;
    set diskLabel(value: string);
    resetDiskLabel(): void;
    get diskLabelInput(): string;
    private _volumeId?;
    get volumeId(): number;
    set volumeId(value: number);
    resetVolumeId(): void;
    get volumeIdInput(): number;
}
export interface InstanceConfigDevicesSdd {
    readonly diskId?: number;
    readonly diskLabel?: string;
    readonly volumeId?: number;
}
export declare function instanceConfigDevicesSddToTerraform(struct?: InstanceConfigDevicesSddOutputReference | InstanceConfigDevicesSdd): any;
export declare function instanceConfigDevicesSddToHclTerraform(struct?: InstanceConfigDevicesSddOutputReference | InstanceConfigDevicesSdd): any;
export declare class InstanceConfigDevicesSddOutputReference extends cdktf.ComplexObject {
    private isEmptyObject;
    constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string);
    get internalValue(): InstanceConfigDevicesSdd | undefined;
    set internalValue(value: InstanceConfigDevicesSdd | undefined);
    private _diskId?;
    get diskId(): number;
    set diskId(value: number);
    resetDiskId(): void;
    get diskIdInput(): number;
    private _diskLabel?;
    get diskLabel(): string;
    set diskLabel(value: string);
    resetDiskLabel(): void;
    get diskLabelInput(): string;
    private _volumeId?;
    get volumeId(): number;
    set volumeId(value: number);
    resetVolumeId(): void;
    get volumeIdInput(): number;
}
export interface InstanceConfigDevicesSde {
    readonly diskId?: number;
    readonly diskLabel?: string;
    readonly volumeId?: number;
}
export declare function instanceConfigDevicesSdeToTerraform(struct?: InstanceConfigDevicesSdeOutputReference | InstanceConfigDevicesSde): any;
export declare function instanceConfigDevicesSdeToHclTerraform(struct?: InstanceConfigDevicesSdeOutputReference | InstanceConfigDevicesSde): any;
export declare class InstanceConfigDevicesSdeOutputReference extends cdktf.ComplexObject {
    private isEmptyObject;
    constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string);
    get internalValue(): InstanceConfigDevicesSde | undefined;
    set internalValue(value: InstanceConfigDevicesSde | undefined);
    private _diskId?;
    get diskId(): number;
    set diskId(value: number);
    resetDiskId(): void;
    get diskIdInput(): number;
    private _diskLabel?;
    get diskLabel(): string;
    set diskLabel(value: string);
    resetDiskLabel(): void;
    get diskLabelInput(): string;
    private _volumeId?;
    get volumeId(): number;
    set volumeId(value: number);
    resetVolumeId(): void;
    get volumeIdInput(): number;
}
export interface InstanceConfigDevicesSdf {
    readonly diskId?: number;
    readonly diskLabel?: string;
    readonly volumeId?: number;
}
export declare function instanceConfigDevicesSdfToTerraform(struct?: InstanceConfigDevicesSdfOutputReference | InstanceConfigDevicesSdf): any;
export declare function instanceConfigDevicesSdfToHclTerraform(struct?: InstanceConfigDevicesSdfOutputReference | InstanceConfigDevicesSdf): any;
export declare class InstanceConfigDevicesSdfOutputReference extends cdktf.ComplexObject {
    private isEmptyObject;
    constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string);
    get internalValue(): InstanceConfigDevicesSdf | undefined;
    set internalValue(value: InstanceConfigDevicesSdf | undefined);
    private _diskId?;
    get diskId(): number;
    set diskId(value: number);
    resetDiskId(): void;
    get diskIdInput(): number;
    private _diskLabel?;
    get diskLabel(): string;
    set diskLabel(value: string);
    resetDiskLabel(): void;
    get diskLabelInput(): string;
    private _volumeId?;
    get volumeId(): number;
    set volumeId(value: number);
    resetVolumeId(): void;
    get volumeIdInput(): number;
}
export interface InstanceConfigDevicesSdg {
    readonly diskId?: number;
    readonly diskLabel?: string;
    readonly volumeId?: number;
}
export declare function instanceConfigDevicesSdgToTerraform(struct?: InstanceConfigDevicesSdgOutputReference | InstanceConfigDevicesSdg): any;
export declare function instanceConfigDevicesSdgToHclTerraform(struct?: InstanceConfigDevicesSdgOutputReference | InstanceConfigDevicesSdg): any;
export declare class InstanceConfigDevicesSdgOutputReference extends cdktf.ComplexObject {
    private isEmptyObject;
    constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string);
    get internalValue(): InstanceConfigDevicesSdg | undefined;
    set internalValue(value: InstanceConfigDevicesSdg | undefined);
    private _diskId?;
    get diskId(): number;
    set diskId(value: number);
    resetDiskId(): void;
    get diskIdInput(): number;
    private _diskLabel?;
    get diskLabel(): string;
    set diskLabel(value: string);
    resetDiskLabel(): void;
    get diskLabelInput(): string;
    private _volumeId?;
    get volumeId(): number;
    set volumeId(value: number);
    resetVolumeId(): void;
    get volumeIdInput(): number;
}
export interface InstanceConfigDevicesSdh {
    readonly diskId?: number;
    readonly diskLabel?: string;
    readonly volumeId?: number;
}
export declare function instanceConfigDevicesSdhToTerraform(struct?: InstanceConfigDevicesSdhOutputReference | InstanceConfigDevicesSdh): any;
export declare function instanceConfigDevicesSdhToHclTerraform(struct?: InstanceConfigDevicesSdhOutputReference | InstanceConfigDevicesSdh): any;
export declare class InstanceConfigDevicesSdhOutputReference extends cdktf.ComplexObject {
    private isEmptyObject;
    constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string);
    get internalValue(): InstanceConfigDevicesSdh | undefined;
    set internalValue(value: InstanceConfigDevicesSdh | undefined);
    private _diskId?;
    get diskId(): number;
    set diskId(value: number);
    resetDiskId(): void;
    get diskIdInput(): number;
    private _diskLabel?;
    get diskLabel(): string;
    set diskLabel(value: string);
    resetDiskLabel(): void;
    get diskLabelInput(): string;
    private _volumeId?;
    get volumeId(): number;
    set volumeId(value: number);
    resetVolumeId(): void;
    get volumeIdInput(): number;
}
export interface InstanceConfigDevices {
    readonly sda?: InstanceConfigDevicesSda;
    readonly sdb?: InstanceConfigDevicesSdb;
    readonly sdc?: InstanceConfigDevicesSdc;
    readonly sdd?: InstanceConfigDevicesSdd;
    readonly sde?: InstanceConfigDevicesSde;
    readonly sdf?: InstanceConfigDevicesSdf;
    readonly sdg?: InstanceConfigDevicesSdg;
    readonly sdh?: InstanceConfigDevicesSdh;
}
export declare function instanceConfigDevicesToTerraform(struct?: InstanceConfigDevicesOutputReference | InstanceConfigDevices): any;
export declare function instanceConfigDevicesToHclTerraform(struct?: InstanceConfigDevicesOutputReference | InstanceConfigDevices): any;
export declare class InstanceConfigDevicesOutputReference extends cdktf.ComplexObject {
    private isEmptyObject;
    constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string);
    get internalValue(): InstanceConfigDevices | undefined;
    set internalValue(value: InstanceConfigDevices | undefined);
    private _sda;
    get sda(): InstanceConfigDevicesSdaOutputReference;
    putSda(value: InstanceConfigDevicesSda): void;
    resetSda(): void;
    get sdaInput(): InstanceConfigDevicesSda;
    private _sdb;
    get sdb(): InstanceConfigDevicesSdbOutputReference;
    putSdb(value: InstanceConfigDevicesSdb): void;
    resetSdb(): void;
    get sdbInput(): InstanceConfigDevicesSdb;
    private _sdc;
    get sdc(): InstanceConfigDevicesSdcOutputReference;
    putSdc(value: InstanceConfigDevicesSdc): void;
    resetSdc(): void;
    get sdcInput(): InstanceConfigDevicesSdc;
    private _sdd;
    get sdd(): InstanceConfigDevicesSddOutputReference;
    putSdd(value: InstanceConfigDevicesSdd): void;
    resetSdd(): void;
    get sddInput(): InstanceConfigDevicesSdd;
    private _sde;
    get sde(): InstanceConfigDevicesSdeOutputReference;
    putSde(value: InstanceConfigDevicesSde): void;
    resetSde(): void;
    get sdeInput(): InstanceConfigDevicesSde;
    private _sdf;
    get sdf(): InstanceConfigDevicesSdfOutputReference;
    putSdf(value: InstanceConfigDevicesSdf): void;
    resetSdf(): void;
    get sdfInput(): InstanceConfigDevicesSdf;
    private _sdg;
    get sdg(): InstanceConfigDevicesSdgOutputReference;
    putSdg(value: InstanceConfigDevicesSdg): void;
    resetSdg(): void;
    get sdgInput(): InstanceConfigDevicesSdg;
    private _sdh;
    get sdh(): InstanceConfigDevicesSdhOutputReference;
    putSdh(value: InstanceConfigDevicesSdh): void;
    resetSdh(): void;
    get sdhInput(): InstanceConfigDevicesSdh;
}
export interface InstanceConfigHelpers {
    readonly devtmpfsAutomount?: boolean | cdktf.IResolvable;
    readonly distro?: boolean | cdktf.IResolvable;
    readonly modulesDep?: boolean | cdktf.IResolvable;
    readonly network?: boolean | cdktf.IResolvable;
    readonly updatedbDisabled?: boolean | cdktf.IResolvable;
}
export declare function instanceConfigHelpersToTerraform(struct?: InstanceConfigHelpersOutputReference | InstanceConfigHelpers): any;
export declare function instanceConfigHelpersToHclTerraform(struct?: InstanceConfigHelpersOutputReference | InstanceConfigHelpers): any;
export declare class InstanceConfigHelpersOutputReference extends cdktf.ComplexObject {
    private isEmptyObject;
    constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string);
    get internalValue(): InstanceConfigHelpers | undefined;
    set internalValue(value: InstanceConfigHelpers | undefined);
    private _devtmpfsAutomount?;
    get devtmpfsAutomount(): boolean | cdktf.IResolvable;
    set devtmpfsAutomount(value: boolean | cdktf.IResolvable);
    resetDevtmpfsAutomount(): void;
    get devtmpfsAutomountInput(): boolean | cdktf.IResolvable;
    private _distro?;
    get distro(): boolean | cdktf.IResolvable;
    set distro(value: boolean | cdktf.IResolvable);
    resetDistro(): void;
    get distroInput(): boolean | cdktf.IResolvable;
    private _modulesDep?;
    get modulesDep(): boolean | cdktf.IResolvable;
    set modulesDep(value: boolean | cdktf.IResolvable);
    resetModulesDep(): void;
    get modulesDepInput(): boolean | cdktf.IResolvable;
    private _network?;
    get network(): boolean | cdktf.IResolvable;
    set network(value: boolean | cdktf.IResolvable);
    resetNetwork(): void;
    get networkInput(): boolean | cdktf.IResolvable;
    private _updatedbDisabled?;
    get updatedbDisabled(): boolean | cdktf.IResolvable;
    set updatedbDisabled(value: boolean | cdktf.IResolvable);
    resetUpdatedbDisabled(): void;
    get updatedbDisabledInput(): boolean | cdktf.IResolvable;
}
export interface InstanceConfigInterfaceIpv4 {
    readonly nat11?: string;
    readonly vpc?: string;
}
export declare function instanceConfigInterfaceIpv4ToTerraform(struct?: InstanceConfigInterfaceIpv4OutputReference | InstanceConfigInterfaceIpv4): any;
export declare function instanceConfigInterfaceIpv4ToHclTerraform(struct?: InstanceConfigInterfaceIpv4OutputReference | InstanceConfigInterfaceIpv4): any;
export declare class InstanceConfigInterfaceIpv4OutputReference extends cdktf.ComplexObject {
    private isEmptyObject;
    constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string);
    get internalValue(): InstanceConfigInterfaceIpv4 | undefined;
    set internalValue(value: InstanceConfigInterfaceIpv4 | undefined);
    private _nat11?;
    get nat11(): string;
    set nat11(value: string);
    resetNat11(): void;
    get nat11Input(): string;
    private _vpc?;
    get vpc(): string;
    set vpc(value: string);
    resetVpc(): void;
    get vpcInput(): string;
}
export interface InstanceConfigInterface {
    readonly ipRanges?: string[];
    readonly ipamAddress?: string;
    readonly label?: string;
    readonly primary?: boolean | cdktf.IResolvable;
    readonly purpose: string;
    readonly subnetId?: number;
    readonly ipv4?: InstanceConfigInterfaceIpv4;
}
export declare function instanceConfigInterfaceToTerraform(struct?: InstanceConfigInterface | cdktf.IResolvable): any;
export declare function instanceConfigInterfaceToHclTerraform(struct?: InstanceConfigInterface | cdktf.IResolvable): any;
export declare class InstanceConfigInterfaceOutputReference extends cdktf.ComplexObject {
    private isEmptyObject;
    private resolvableValue?;
    constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string, complexObjectIndex: number, complexObjectIsFromSet: boolean);
    get internalValue(): InstanceConfigInterface | cdktf.IResolvable | undefined;
    set internalValue(value: InstanceConfigInterface | cdktf.IResolvable | undefined);
    get active(): cdktf.IResolvable;
    get id(): number;
    private _ipRanges?;
    get ipRanges(): string[];
    set ipRanges(value: string[]);
    resetIpRanges(): void;
    get ipRangesInput(): string[];
    private _ipamAddress?;
    get ipamAddress(): string;
    set ipamAddress(value: string);
    resetIpamAddress(): void;
    get ipamAddressInput(): string;
    private _label?;
    get label(): string;
    set label(value: string);
    resetLabel(): void;
    get labelInput(): string;
    private _primary?;
    get primary(): boolean | cdktf.IResolvable;
    set primary(value: boolean | cdktf.IResolvable);
    resetPrimary(): void;
    get primaryInput(): boolean | cdktf.IResolvable;
    private _purpose?;
    get purpose(): string;
    set purpose(value: string);
    get purposeInput(): string;
    private _subnetId?;
    get subnetId(): number;
    set subnetId(value: number);
    resetSubnetId(): void;
    get subnetIdInput(): number;
    get vpcId(): number;
    private _ipv4;
    get ipv4(): InstanceConfigInterfaceIpv4OutputReference;
    putIpv4(value: InstanceConfigInterfaceIpv4): void;
    resetIpv4(): void;
    get ipv4Input(): InstanceConfigInterfaceIpv4;
}
export declare class InstanceConfigInterfaceList extends cdktf.ComplexList {
    protected terraformResource: cdktf.IInterpolatingParent;
    protected terraformAttribute: string;
    protected wrapsSet: boolean;
    internalValue?: InstanceConfigInterface[] | cdktf.IResolvable;
    constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string, wrapsSet: boolean);
    get(index: number): InstanceConfigInterfaceOutputReference;
}
export interface InstanceConfigA {
    readonly comments?: string;
    readonly kernel?: string;
    readonly label: string;
    readonly memoryLimit?: number;
    readonly rootDevice?: string;
    readonly runLevel?: string;
    readonly virtMode?: string;
    readonly devices?: InstanceConfigDevices;
    readonly helpers?: InstanceConfigHelpers;
    readonly interface?: InstanceConfigInterface[] | cdktf.IResolvable;
}
export declare function instanceConfigAToTerraform(struct?: InstanceConfigA | cdktf.IResolvable): any;
export declare function instanceConfigAToHclTerraform(struct?: InstanceConfigA | cdktf.IResolvable): any;
export declare class InstanceConfigAOutputReference extends cdktf.ComplexObject {
    private isEmptyObject;
    private resolvableValue?;
    constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string, complexObjectIndex: number, complexObjectIsFromSet: boolean);
    get internalValue(): InstanceConfigA | cdktf.IResolvable | undefined;
    set internalValue(value: InstanceConfigA | cdktf.IResolvable | undefined);
    private _comments?;
    get comments(): string;
    set comments(value: string);
    resetComments(): void;
    get commentsInput(): string;
    get id(): number;
    private _kernel?;
    get kernel(): string;
    set kernel(value: string);
    resetKernel(): void;
    get kernelInput(): string;
    private _label?;
    get label(): string;
    set label(value: string);
    get labelInput(): string;
    private _memoryLimit?;
    get memoryLimit(): number;
    set memoryLimit(value: number);
    resetMemoryLimit(): void;
    get memoryLimitInput(): number;
    private _rootDevice?;
    get rootDevice(): string;
    set rootDevice(value: string);
    resetRootDevice(): void;
    get rootDeviceInput(): string;
    private _runLevel?;
    get runLevel(): string;
    set runLevel(value: string);
    resetRunLevel(): void;
    get runLevelInput(): string;
    private _virtMode?;
    get virtMode(): string;
    set virtMode(value: string);
    resetVirtMode(): void;
    get virtModeInput(): string;
    private _devices;
    get devices(): InstanceConfigDevicesOutputReference;
    putDevices(value: InstanceConfigDevices): void;
    resetDevices(): void;
    get devicesInput(): InstanceConfigDevices;
    private _helpers;
    get helpers(): InstanceConfigHelpersOutputReference;
    putHelpers(value: InstanceConfigHelpers): void;
    resetHelpers(): void;
    get helpersInput(): InstanceConfigHelpers;
    private _interface;
    get interface(): InstanceConfigInterfaceList;
    putInterface(value: InstanceConfigInterface[] | cdktf.IResolvable): void;
    resetInterface(): void;
    get interfaceInput(): cdktf.IResolvable | InstanceConfigInterface[];
}
export declare class InstanceConfigAList extends cdktf.ComplexList {
    protected terraformResource: cdktf.IInterpolatingParent;
    protected terraformAttribute: string;
    protected wrapsSet: boolean;
    internalValue?: InstanceConfigA[] | cdktf.IResolvable;
    constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string, wrapsSet: boolean);
    get(index: number): InstanceConfigAOutputReference;
}
export interface InstanceDisk {
    readonly authorizedKeys?: string[];
    readonly authorizedUsers?: string[];
    readonly filesystem?: string;
    readonly image?: string;
    readonly label: string;
    readonly readOnly?: boolean | cdktf.IResolvable;
    readonly rootPass?: string;
    readonly size: number;
    readonly stackscriptData?: {
        [key: string]: string;
    };
    readonly stackscriptId?: number;
}
export declare function instanceDiskToTerraform(struct?: InstanceDisk | cdktf.IResolvable): any;
export declare function instanceDiskToHclTerraform(struct?: InstanceDisk | cdktf.IResolvable): any;
export declare class InstanceDiskOutputReference extends cdktf.ComplexObject {
    private isEmptyObject;
    private resolvableValue?;
    constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string, complexObjectIndex: number, complexObjectIsFromSet: boolean);
    get internalValue(): InstanceDisk | cdktf.IResolvable | undefined;
    set internalValue(value: InstanceDisk | cdktf.IResolvable | undefined);
    private _authorizedKeys?;
    get authorizedKeys(): string[];
    set authorizedKeys(value: string[]);
    resetAuthorizedKeys(): void;
    get authorizedKeysInput(): string[];
    private _authorizedUsers?;
    get authorizedUsers(): string[];
    set authorizedUsers(value: string[]);
    resetAuthorizedUsers(): void;
    get authorizedUsersInput(): string[];
    private _filesystem?;
    get filesystem(): string;
    set filesystem(value: string);
    resetFilesystem(): void;
    get filesystemInput(): string;
    get id(): number;
    private _image?;
    get image(): string;
    set image(value: string);
    resetImage(): void;
    get imageInput(): string;
    private _label?;
    get label(): string;
    set label(value: string);
    get labelInput(): string;
    private _readOnly?;
    get readOnly(): boolean | cdktf.IResolvable;
    set readOnly(value: boolean | cdktf.IResolvable);
    resetReadOnly(): void;
    get readOnlyInput(): boolean | cdktf.IResolvable;
    private _rootPass?;
    get rootPass(): string;
    set rootPass(value: string);
    resetRootPass(): void;
    get rootPassInput(): string;
    private _size?;
    get size(): number;
    set size(value: number);
    get sizeInput(): number;
    private _stackscriptData?;
    get stackscriptData(): {
        [key: string]: string;
    };
    set stackscriptData(value: {
        [key: string]: string;
    });
    resetStackscriptData(): void;
    get stackscriptDataInput(): {
        [key: string]: string;
    };
    private _stackscriptId?;
    get stackscriptId(): number;
    set stackscriptId(value: number);
    resetStackscriptId(): void;
    get stackscriptIdInput(): number;
}
export declare class InstanceDiskList extends cdktf.ComplexList {
    protected terraformResource: cdktf.IInterpolatingParent;
    protected terraformAttribute: string;
    protected wrapsSet: boolean;
    internalValue?: InstanceDisk[] | cdktf.IResolvable;
    constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string, wrapsSet: boolean);
    get(index: number): InstanceDiskOutputReference;
}
export interface InstanceInterfaceIpv4 {
    readonly nat11?: string;
    readonly vpc?: string;
}
export declare function instanceInterfaceIpv4ToTerraform(struct?: InstanceInterfaceIpv4OutputReference | InstanceInterfaceIpv4): any;
export declare function instanceInterfaceIpv4ToHclTerraform(struct?: InstanceInterfaceIpv4OutputReference | InstanceInterfaceIpv4): any;
export declare class InstanceInterfaceIpv4OutputReference extends cdktf.ComplexObject {
    private isEmptyObject;
    constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string);
    get internalValue(): InstanceInterfaceIpv4 | undefined;
    set internalValue(value: InstanceInterfaceIpv4 | undefined);
    private _nat11?;
    get nat11(): string;
    set nat11(value: string);
    resetNat11(): void;
    get nat11Input(): string;
    private _vpc?;
    get vpc(): string;
    set vpc(value: string);
    resetVpc(): void;
    get vpcInput(): string;
}
export interface InstanceInterface {
    readonly ipRanges?: string[];
    readonly ipamAddress?: string;
    readonly label?: string;
    readonly primary?: boolean | cdktf.IResolvable;
    readonly purpose: string;
    readonly subnetId?: number;
    readonly ipv4?: InstanceInterfaceIpv4;
}
export declare function instanceInterfaceToTerraform(struct?: InstanceInterface | cdktf.IResolvable): any;
export declare function instanceInterfaceToHclTerraform(struct?: InstanceInterface | cdktf.IResolvable): any;
export declare class InstanceInterfaceOutputReference extends cdktf.ComplexObject {
    private isEmptyObject;
    private resolvableValue?;
    constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string, complexObjectIndex: number, complexObjectIsFromSet: boolean);
    get internalValue(): InstanceInterface | cdktf.IResolvable | undefined;
    set internalValue(value: InstanceInterface | cdktf.IResolvable | undefined);
    get active(): cdktf.IResolvable;
    get id(): number;
    private _ipRanges?;
    get ipRanges(): string[];
    set ipRanges(value: string[]);
    resetIpRanges(): void;
    get ipRangesInput(): string[];
    private _ipamAddress?;
    get ipamAddress(): string;
    set ipamAddress(value: string);
    resetIpamAddress(): void;
    get ipamAddressInput(): string;
    private _label?;
    get label(): string;
    set label(value: string);
    resetLabel(): void;
    get labelInput(): string;
    private _primary?;
    get primary(): boolean | cdktf.IResolvable;
    set primary(value: boolean | cdktf.IResolvable);
    resetPrimary(): void;
    get primaryInput(): boolean | cdktf.IResolvable;
    private _purpose?;
    get purpose(): string;
    set purpose(value: string);
    get purposeInput(): string;
    private _subnetId?;
    get subnetId(): number;
    set subnetId(value: number);
    resetSubnetId(): void;
    get subnetIdInput(): number;
    get vpcId(): number;
    private _ipv4;
    get ipv4(): InstanceInterfaceIpv4OutputReference;
    putIpv4(value: InstanceInterfaceIpv4): void;
    resetIpv4(): void;
    get ipv4Input(): InstanceInterfaceIpv4;
}
export declare class InstanceInterfaceList extends cdktf.ComplexList {
    protected terraformResource: cdktf.IInterpolatingParent;
    protected terraformAttribute: string;
    protected wrapsSet: boolean;
    internalValue?: InstanceInterface[] | cdktf.IResolvable;
    constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string, wrapsSet: boolean);
    get(index: number): InstanceInterfaceOutputReference;
}
export interface InstanceMetadata {
    readonly userData?: string;
}
export declare function instanceMetadataToTerraform(struct?: InstanceMetadata | cdktf.IResolvable): any;
export declare function instanceMetadataToHclTerraform(struct?: InstanceMetadata | cdktf.IResolvable): any;
export declare class InstanceMetadataOutputReference extends cdktf.ComplexObject {
    private isEmptyObject;
    private resolvableValue?;
    constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string, complexObjectIndex: number, complexObjectIsFromSet: boolean);
    get internalValue(): InstanceMetadata | cdktf.IResolvable | undefined;
    set internalValue(value: InstanceMetadata | cdktf.IResolvable | undefined);
    private _userData?;
    get userData(): string;
    set userData(value: string);
    resetUserData(): void;
    get userDataInput(): string;
}
export declare class InstanceMetadataList extends cdktf.ComplexList {
    protected terraformResource: cdktf.IInterpolatingParent;
    protected terraformAttribute: string;
    protected wrapsSet: boolean;
    internalValue?: InstanceMetadata[] | cdktf.IResolvable;
    constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string, wrapsSet: boolean);
    get(index: number): InstanceMetadataOutputReference;
}
export interface InstancePlacementGroup {
    readonly compliantOnly?: boolean | cdktf.IResolvable;
    readonly id: number;
    readonly placementGroupPolicy?: string;
}
export declare function instancePlacementGroupToTerraform(struct?: InstancePlacementGroupOutputReference | InstancePlacementGroup): any;
export declare function instancePlacementGroupToHclTerraform(struct?: InstancePlacementGroupOutputReference | InstancePlacementGroup): any;
export declare class InstancePlacementGroupOutputReference extends cdktf.ComplexObject {
    private isEmptyObject;
    constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string);
    get internalValue(): InstancePlacementGroup | undefined;
    set internalValue(value: InstancePlacementGroup | undefined);
    private _compliantOnly?;
    get compliantOnly(): boolean | cdktf.IResolvable;
    set compliantOnly(value: boolean | cdktf.IResolvable);
    resetCompliantOnly(): void;
    get compliantOnlyInput(): boolean | cdktf.IResolvable;
    private _id?;
    get id(): number;
    set id(value: number);
    get idInput(): number;
    get label(): string;
    private _placementGroupPolicy?;
    get placementGroupPolicy(): string;
    set placementGroupPolicy(value: string);
    resetPlacementGroupPolicy(): void;
    get placementGroupPolicyInput(): string;
    get placementGroupType(): string;
}
export interface InstanceTimeouts {
    readonly create?: string;
    readonly delete?: string;
    readonly update?: string;
}
export declare function instanceTimeoutsToTerraform(struct?: InstanceTimeouts | cdktf.IResolvable): any;
export declare function instanceTimeoutsToHclTerraform(struct?: InstanceTimeouts | cdktf.IResolvable): any;
export declare class InstanceTimeoutsOutputReference extends cdktf.ComplexObject {
    private isEmptyObject;
    private resolvableValue?;
    constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string);
    get internalValue(): InstanceTimeouts | cdktf.IResolvable | undefined;
    set internalValue(value: InstanceTimeouts | cdktf.IResolvable | undefined);
    private _create?;
    get create(): string;
    set create(value: string);
    resetCreate(): void;
    get createInput(): string;
    private _delete?;
    get delete(): string;
    set delete(value: string);
    resetDelete(): void;
    get deleteInput(): string;
    private _update?;
    get update(): string;
    set update(value: string);
    resetUpdate(): void;
    get updateInput(): string;
}
export declare class Instance extends cdktf.TerraformResource {
    static readonly tfResourceType = "linode_instance";
    static generateConfigForImport(scope: Construct, importToId: string, importFromId: string, provider?: cdktf.TerraformProvider): cdktf.ImportableResource;
    constructor(scope: Construct, id: string, config: InstanceConfig);
    private _authorizedKeys?;
    get authorizedKeys(): string[];
    set authorizedKeys(value: string[]);
    resetAuthorizedKeys(): void;
    get authorizedKeysInput(): string[];
    private _authorizedUsers?;
    get authorizedUsers(): string[];
    set authorizedUsers(value: string[]);
    resetAuthorizedUsers(): void;
    get authorizedUsersInput(): string[];
    private _backupId?;
    get backupId(): number;
    set backupId(value: number);
    resetBackupId(): void;
    get backupIdInput(): number;
    private _backups;
    get backups(): InstanceBackupsList;
    private _backupsEnabled?;
    get backupsEnabled(): boolean | cdktf.IResolvable;
    set backupsEnabled(value: boolean | cdktf.IResolvable);
    resetBackupsEnabled(): void;
    get backupsEnabledInput(): boolean | cdktf.IResolvable;
    private _bootConfigLabel?;
    get bootConfigLabel(): string;
    set bootConfigLabel(value: string);
    resetBootConfigLabel(): void;
    get bootConfigLabelInput(): string;
    private _booted?;
    get booted(): boolean | cdktf.IResolvable;
    set booted(value: boolean | cdktf.IResolvable);
    resetBooted(): void;
    get bootedInput(): boolean | cdktf.IResolvable;
    get capabilities(): string[];
    private _diskEncryption?;
    get diskEncryption(): string;
    set diskEncryption(value: string);
    resetDiskEncryption(): void;
    get diskEncryptionInput(): string;
    private _firewallId?;
    get firewallId(): number;
    set firewallId(value: number);
    resetFirewallId(): void;
    get firewallIdInput(): number;
    private _group?;
    get group(): string;
    set group(value: string);
    resetGroup(): void;
    get groupInput(): string;
    get hasUserData(): cdktf.IResolvable;
    get hostUuid(): string;
    private _id?;
    get id(): string;
    set id(value: string);
    resetId(): void;
    get idInput(): string;
    private _image?;
    get image(): string;
    set image(value: string);
    resetImage(): void;
    get imageInput(): string;
    get ipAddress(): string;
    private _ipv4?;
    get ipv4(): string[];
    set ipv4(value: string[]);
    resetIpv4(): void;
    get ipv4Input(): string[];
    get ipv6(): string;
    private _label?;
    get label(): string;
    set label(value: string);
    resetLabel(): void;
    get labelInput(): string;
    get lkeClusterId(): number;
    private _migrationType?;
    get migrationType(): string;
    set migrationType(value: string);
    resetMigrationType(): void;
    get migrationTypeInput(): string;
    private _placementGroupExternallyManaged?;
    get placementGroupExternallyManaged(): boolean | cdktf.IResolvable;
    set placementGroupExternallyManaged(value: boolean | cdktf.IResolvable);
    resetPlacementGroupExternallyManaged(): void;
    get placementGroupExternallyManagedInput(): boolean | cdktf.IResolvable;
    private _privateIp?;
    get privateIp(): boolean | cdktf.IResolvable;
    set privateIp(value: boolean | cdktf.IResolvable);
    resetPrivateIp(): void;
    get privateIpInput(): boolean | cdktf.IResolvable;
    get privateIpAddress(): string;
    private _region?;
    get region(): string;
    set region(value: string);
    get regionInput(): string;
    private _resizeDisk?;
    get resizeDisk(): boolean | cdktf.IResolvable;
    set resizeDisk(value: boolean | cdktf.IResolvable);
    resetResizeDisk(): void;
    get resizeDiskInput(): boolean | cdktf.IResolvable;
    private _rootPass?;
    get rootPass(): string;
    set rootPass(value: string);
    resetRootPass(): void;
    get rootPassInput(): string;
    private _sharedIpv4?;
    get sharedIpv4(): string[];
    set sharedIpv4(value: string[]);
    resetSharedIpv4(): void;
    get sharedIpv4Input(): string[];
    private _specs;
    get specs(): InstanceSpecsList;
    private _stackscriptData?;
    get stackscriptData(): {
        [key: string]: string;
    };
    set stackscriptData(value: {
        [key: string]: string;
    });
    resetStackscriptData(): void;
    get stackscriptDataInput(): {
        [key: string]: string;
    };
    private _stackscriptId?;
    get stackscriptId(): number;
    set stackscriptId(value: number);
    resetStackscriptId(): void;
    get stackscriptIdInput(): number;
    get status(): string;
    private _swapSize?;
    get swapSize(): number;
    set swapSize(value: number);
    resetSwapSize(): void;
    get swapSizeInput(): number;
    private _tags?;
    get tags(): string[];
    set tags(value: string[]);
    resetTags(): void;
    get tagsInput(): string[];
    private _type?;
    get type(): string;
    set type(value: string);
    resetType(): void;
    get typeInput(): string;
    private _watchdogEnabled?;
    get watchdogEnabled(): boolean | cdktf.IResolvable;
    set watchdogEnabled(value: boolean | cdktf.IResolvable);
    resetWatchdogEnabled(): void;
    get watchdogEnabledInput(): boolean | cdktf.IResolvable;
    private _alerts;
    get alerts(): InstanceAlertsOutputReference;
    putAlerts(value: InstanceAlerts): void;
    resetAlerts(): void;
    get alertsInput(): InstanceAlerts;
    private _config;
    get config(): InstanceConfigAList;
    putConfig(value: InstanceConfigA[] | cdktf.IResolvable): void;
    resetConfig(): void;
    get configInput(): cdktf.IResolvable | InstanceConfigA[];
    private _disk;
    get disk(): InstanceDiskList;
    putDisk(value: InstanceDisk[] | cdktf.IResolvable): void;
    resetDisk(): void;
    get diskInput(): cdktf.IResolvable | InstanceDisk[];
    private _interface;
    get interface(): InstanceInterfaceList;
    putInterface(value: InstanceInterface[] | cdktf.IResolvable): void;
    resetInterface(): void;
    get interfaceInput(): cdktf.IResolvable | InstanceInterface[];
    private _metadata;
    get metadata(): InstanceMetadataList;
    putMetadata(value: InstanceMetadata[] | cdktf.IResolvable): void;
    resetMetadata(): void;
    get metadataInput(): cdktf.IResolvable | InstanceMetadata[];
    private _placementGroup;
    get placementGroup(): InstancePlacementGroupOutputReference;
    putPlacementGroup(value: InstancePlacementGroup): void;
    resetPlacementGroup(): void;
    get placementGroupInput(): InstancePlacementGroup;
    private _timeouts;
    get timeouts(): InstanceTimeoutsOutputReference;
    putTimeouts(value: InstanceTimeouts): void;
    resetTimeouts(): void;
    get timeoutsInput(): cdktf.IResolvable | InstanceTimeouts;
    protected synthesizeAttributes(): {
        [name: string]: any;
    };
    protected synthesizeHclAttributes(): {
        [name: string]: any;
    };
}
